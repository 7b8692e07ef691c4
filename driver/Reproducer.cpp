//===- Reproducer.cpp - Saves what a command needs to be run again --------===//
//
// The folder holds run.sh, and root/, which mirrors the file system.
//
//===----------------------------------------------------------------------===//

#include "driver/Reproducer.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "driver/Build.h"
#include "driver/Files.h"
#include "driver/builds/Words.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"
#include <unistd.h>

using namespace lanecc;
using namespace llvm;

namespace {

class Reproducer {
public:
  Reproducer(StringRef Folder, const Installation &Install)
      : Folder(Folder), Install(Install) {}

  Error save(ArrayRef<const char *> Args);

private:
  std::string mirrorOf(StringRef Path) const;
  void copy(StringRef Path) const;
  void copyHeaders(Command Cmd) const;
  std::string mirrorWord(StringRef Word, const Command &Cmd) const;

  StringRef Folder;
  const Installation &Install;
};

} // namespace

static std::string quoteForShell(StringRef Text) {
  return "'" + join(split(Text, '\''), "'\\''") + "'";
}

static std::string absolute(StringRef Path) {
  SmallString<128> Whole(Path);
  std::ignore = sys::fs::make_absolute(Whole);
  sys::path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return std::string(Whole);
}

/// The end of \p Word that may name a file, as in "-I/a" and "x=@b.npy".
static StringRef pathIn(StringRef Word) {
  if (sys::fs::exists(Word))
    return Word;
  size_t Start = Word.find_first_of("/=");
  if (Start == Word.npos || (Word[Start] == '/' && !Word.starts_with("-")))
    return Word;
  return Word.substr(Start).ltrim("=@");
}

std::string Reproducer::mirrorOf(StringRef Path) const {
  return (Folder + "/root" + absolute(Path)).str();
}

void Reproducer::copy(StringRef Path) const {
  if (!sys::fs::is_regular_file(Path))
    return;
  const std::string To = mirrorOf(Path);
  std::ignore = sys::fs::create_directories(sys::path::parent_path(To));
  std::ignore = sys::fs::copy_file(Path, To);
}

void Reproducer::copyHeaders(Command Cmd) const {
  DefaultThreadPool Threads(hardware_concurrency(1));
  Cmd.Options.Output = OutputKind::Preprocessed;
  Cmd.Options.ListSystemHeaders = true;
  consumeError(addDefaultTarget(Cmd));
  const std::string Installed[] = {"/usr/include/", "/usr/lib/",
                                   hostGCC().Headers,
                                   absolute(Install.privateFiles())};
  for (const std::string &Path : Cmd.Inputs) {
    Log Unheard;
    if (std::optional<Output> Read =
            compileSource(Path, Cmd, {Install, Threads}, Unheard))
      for (const std::string &Header : map_range(Read->Dependencies, absolute))
        if (none_of(Installed, [&](StringRef Root) {
              return !Root.empty() && Header.starts_with(Root);
            }))
          copy(Header);
  }
}

/// Saves the file that \p Word names, and gives the word for the script, whose
/// inputs and outputs are in the mirror.
std::string Reproducer::mirrorWord(StringRef Word, const Command &Cmd) const {
  if (Word.starts_with("-D") || Word.starts_with("-L"))
    return quoteForShell(Word);
  const StringRef Path = pathIn(Word);
  const bool IsOutput = Path == Cmd.OutputPath ||
                        Cmd.Run.Saves.contains(Path.str()) ||
                        (Cmd.Dependencies && Path == Cmd.Dependencies->File);
  if (IsOutput)
    std::ignore =
        sys::fs::create_directories(sys::path::parent_path(mirrorOf(Path)));
  else
    copy(Path);
  if (!Path.starts_with("/") || Path.starts_with("/dev/") ||
      Path.starts_with("/usr/include") ||
      (Cmd.Options.Toolkit && Path.starts_with(Cmd.Options.Toolkit->Root)))
    return quoteForShell(Word);
  return quoteForShell(Word.drop_back(Path.size())) + "\"$root\"" +
         quoteForShell(absolute(Path));
}

Error Reproducer::save(ArrayRef<const char *> Args) {
  CommandWords Line;
  if (Error Err = Line.add(Args))
    return Err;
  Expected<Command> Cmd = parseCommandLine(Line.Words);
  if (!Cmd)
    return Cmd.takeError();
  if (std::error_code EC = sys::fs::create_directories(mirrorOf(".")))
    return errorCodeToError(EC);

  std::string Script = "#!/bin/sh\n"
                       "# lanecc " LANECC_VERSION ", LLVM " LLVM_VERSION_STRING
                       "\nroot=$(cd \"$(dirname \"$0\")/root\" && pwd) &&\n"
                       "cd \"$root\"" +
                       quoteForShell(absolute(".")) +
                       " &&\nexec \"${LANECC:-lanecc}\"";
  for (StringRef Word : Line.Words)
    Script += " " + mirrorWord(Word, *Cmd);
  if (is_contained(Cmd->Inputs, "-") && !lseek(STDIN_FILENO, 0, SEEK_SET)) {
    std::ignore = sys::fs::copy_file("/dev/stdin", Folder + "/stdin");
    Script += " <\"$root/../stdin\"";
  }
  if (Error Err = writeFile((Folder + "/run.sh").str(), Script + "\n",
                            /*IsExecutable=*/true))
    return Err;
  // This comes last, since the fault may be in the preprocessor.
  copyHeaders(std::move(*Cmd));
  return Error::success();
}

void lanecc::writeReproducer(ArrayRef<const char *> Args,
                             const Installation &Install, raw_ostream &Errors) {
  SmallString<128> Folder;
  Error Err =
      errorCodeToError(sys::fs::createUniqueDirectory("lanecc-fault", Folder));
  if (!Err) {
    // Others on this machine have no business with the user's sources.
    std::ignore = sys::fs::setPermissions(Folder, sys::fs::owner_all);
    Errors << "To report it, send the folder " << Folder
           << ", where run.sh repeats it.\n";
    Err = Reproducer(Folder, Install).save(Args);
  }
  if (Err)
    Errors << "lanecc: error: cannot write a reproducer: "
           << toString(std::move(Err)) << '\n';
}
