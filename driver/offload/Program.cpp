//===- Program.cpp - Links host and device code ---------------------------===//

#include "driver/offload/Program.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "driver/ELFLinker.h"
#include "driver/FileDescriptor.h"
#include "driver/Files.h"
#include "driver/Images.h"
#include "driver/offload/Objects.h"
#include "frontend/HostDriver.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>

using namespace lanecc;
using namespace llvm;

static Expected<std::string>
makeStaticLibrary(const StringMap<std::string> &Compiled, const Command &Cmd) {
  std::deque<std::string> Kept;
  SmallVector<MemoryBufferRef> Members;
  for (const std::string &Path : Cmd.Inputs) {
    std::string &Bytes = Kept.emplace_back(Compiled.lookup(Path));
    if (!Compiled.contains(Path))
      if (Error Err = readFile(Path).moveInto(Bytes))
        return Err;
    if (identify_magic(Bytes) != file_magic::elf_relocatable)
      return createStringError("-lib takes sources and objects, and '" + Path +
                               "' is neither");
    Members.emplace_back(
        Bytes, Kept.emplace_back((sys::path::stem(Path) + ".o").str()));
  }
  return makeArchive(Members, /*IsIndexed=*/true);
}

static void addRuntime(std::vector<std::string> &Line, const Command &Cmd,
                       const Installation &Install) {
  std::string Folder = Install.hostLibraries(), Name = "lanecc_cudart";
  if (const std::optional<CUDAToolkit> &Toolkit = Cmd.Options.Toolkit) {
    Folder = Toolkit->Root + "/lib64";
    if (!sys::fs::exists(Folder))
      Folder = Toolkit->Root + "/lib";
    Name = Cmd.Runtime == RuntimeLinkage::Shared ? "cudart" : "cudart_static";
    Line.push_back("-L" + Folder);
  } else {
    // Makefiles name NVIDIA's runtime, which could not load our images.
    erase_if(Line, [](StringRef Word) {
      return is_contained({"-lcudart", "-lcudart_static", "-lcudadevrt"}, Word);
    });
  }
  if (Cmd.Runtime == RuntimeLinkage::Static)
    Line.push_back(Folder + "/lib" + Name + ".a");
  if (Cmd.Runtime == RuntimeLinkage::Shared)
    append_values(Line, "-L" + Folder, "-l" + Name, "-Xlinker",
                  "-rpath=" + Folder);
}

static Expected<std::string> linkObjects(std::vector<std::string> Args,
                                         const StringMap<std::string> &Objects,
                                         ArrayRef<std::string> Given) {
  std::vector<std::pair<FileDescriptor, std::string>> Files;
  for (std::string &Arg : Args) {
    auto Object = Objects.find(Arg);
    if (Object == Objects.end())
      continue;
    Expected<FileDescriptor> File = FileDescriptor::inMemory(Object->second);
    if (!File)
      return File.takeError();
    std::string Name = std::exchange(Arg, File->path());
    Files.emplace_back(std::move(*File), std::move(Name));
  }
  Expected<std::string> Program = linkHostProgram(Args, Given);
  if (Program)
    return Program;

  // The later files go first, since their numbers may start with the others'.
  std::string Message = toString(Program.takeError());
  for (const auto &[File, Name] : reverse(Files))
    for (size_t At = 0; (At = Message.find(File.path(), At)) != Message.npos;
         At += Name.size())
      Message.replace(At, File.path().size(), Name);
  return createStringError(Message + explainOldGCC());
}

std::optional<std::string>
lanecc::linkProduct(const StringMap<std::string> &Compiled, const Command &Cmd,
                    const Toolchain &Tools, Log &Diags) {
  if (Cmd.Goal == Product::StaticLibrary)
    return Diags.take(makeStaticLibrary(Compiled, Cmd));

  const bool IsDeviceLink = Cmd.Goal == Product::DeviceLink;
  auto Inputs = Diags.take(LinkInputs::open(Cmd.LinkLine, Compiled));
  auto Code =
      Inputs ? Diags.take(Inputs->unlinkedCode(IsDeviceLink)) : std::nullopt;
  if (!Code)
    return std::nullopt;
  if (IsDeviceLink)
    return linkDeviceCode(*Code, Cmd, Tools, Diags);

  // The driver is shown the objects' names, which it must not take for sources.
  std::vector<std::string> Line = Cmd.LinkLine;
  StringMap<std::string> Objects;
  for (std::string &Word : Line)
    if (auto Built = Compiled.find(Word); Built != Compiled.end())
      Objects[Word += " (compiled).o"] = Built->second;
  if (!Code->Registrations.empty()) {
    auto Linked = linkDeviceCode(*Code, Cmd, Tools, Diags);
    if (!Linked)
      return std::nullopt;
    Objects[Line.emplace_back("device code (linked).o")] = std::move(*Linked);
  }
  addRuntime(Line, Cmd, Tools.Install);

  auto Args = hostLinkCommand(Line, Cmd.Options, Tools.Install, Diags);
  if (!Args || !announce(*Args, Cmd, Diags))
    return std::nullopt;
  std::vector<std::string> Given = Cmd.Inputs;
  erase_if(Given, [&](StringRef Path) { return Compiled.contains(Path); });
  return Diags.take(linkObjects(std::move(*Args), Objects, Given));
}
