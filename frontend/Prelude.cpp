//===- Prelude.cpp - Uses a precompiled prelude, if one fits --------------===//

#include "frontend/Prelude.h"
#include "base/CacheFolder.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "base/Memo.h"
#include "frontend/PreludeManifest.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/InMemoryModuleCache.h"
#include "clang/Serialization/ModuleCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace lanecc;

/// The text that takes the macros of \p Manifest to those of \p Now, unless the
/// prelude could have told the two apart.
static std::optional<std::string> bridge(const PreludeManifest &Manifest,
                                         const Predefines &Now) {
  const Predefines Then(Manifest.PredefinedText);
  // Only the name counts, since the installation may have been moved.
  auto FirstFile = [](const Predefines &P) {
    return P.Includes.empty() ? "" : P.Includes.front().rsplit('/').second;
  };
  if (FirstFile(Then) != FirstFile(Now))
    return std::nullopt;

  // An #undef would have Clang count the lines of all the predefined macros.
  std::string Text = "# 1 \"<command line>\" 3\n"
                     "#pragma clang diagnostic push\n"
                     "#pragma clang diagnostic ignored \"-Wmacro-redefined\"\n";
  auto Names = llvm::to_vector(Now.Macros.keys());
  copy_if(Then.Macros.keys(), std::back_inserter(Names),
          [&](StringRef Name) { return !Now.Macros.contains(Name); });
  for (StringRef Name : Names) {
    StringRef Old = Then.Macros.lookup(Name), New = Now.Macros.lookup(Name);
    if (Old == New)
      continue;
    StringRef Telling =
        Old.empty() || New.empty() ? Manifest.Mentioned : Manifest.Expanded;
    if (Telling.contains((" " + Name + " ").str()))
      return std::nullopt;
    Text += (New.empty() ? "#undef " + Name.str() : New.str()) + "\n";
  }
  return Text + "#pragma clang diagnostic pop\n# 1 \"<built-in>\"\n" +
         llvm::join(drop_begin(Now.Includes), "\n") + "\n";
}

/// The manifest's words follow from its macros and its files.
static std::optional<std::string> bridgeOnce(const PreludeManifest &Manifest,
                                             StringRef Predefined) {
  static Memo<std::optional<std::string>> Bridges;
  const std::string Key = llvm::join_items('\f', Manifest.PredefinedText,
                                           Manifest.Files, Predefined);
  if (auto Known = Bridges.find(Key))
    return *Known;
  return *Bridges.keep(Key, bridge(Manifest, Predefines(Predefined)));
}

namespace {

/// A precompiled file, with its manifest if that can be read.
struct StoredPrelude {
  explicit StoredPrelude(std::string File) : Path(std::move(File)) {
    if (auto Read = mapFile(Path + ".manifest")) {
      Text = std::move(*Read);
      Manifest = PreludeManifest::parse(Text->getBuffer());
    }
  }

  bool isUpToDate(const Installation &Install) const {
    return Manifest && Manifest->Library == hostGCC().Headers &&
           sizeOfFile(Path) == Manifest->Size &&
           matchesStamps(Manifest->Files, Install.privateFiles());
  }

  std::string Path;
  MappedFile Text;
  std::optional<PreludeManifest> Manifest;
};

} // namespace

/// What stands in for \p Installed once the system's headers have changed, as
/// they do with any update and from one machine to the next. The installation
/// may be read-only, so it is made in the user's cache, by the first compile.
static std::optional<StoredPrelude>
replacementFor(const StoredPrelude &Installed, StringRef Recipe,
               const Installation &Install) {
  const std::string Cache = defaultCacheFolder(), Folder = Cache + "/preludes";
  if (Cache.empty())
    return std::nullopt;
  const std::string Key = Installed.Text->getBuffer().str() + hostGCC().Headers;
  const std::string Path = Folder + "/" +
                           llvm::utohexstr(llvm::xxh3_64bits(Key)) + "-" +
                           llvm::sys::path::filename(Installed.Path).str();
  if (StoredPrelude Cached(Path); Cached.isUpToDate(Install))
    return Cached;

  using namespace llvm::sys::fs;
  if (create_directories(Folder, /*IgnoreExisting=*/true, owner_all) ||
      access(Folder, AccessMode::Write))
    return std::nullopt;
  remakePrelude(Recipe, Path, Install);
  if (StoredPrelude Made(Path); Made.isUpToDate(Install))
    return Made;
  return std::nullopt;
}

bool lanecc::hasPrecompiledPrelude(const Installation &Install) {
  return StoredPrelude(Install.precompiledPrelude("nvptx64-c++17"))
      .isUpToDate(Install);
}

void PrecompiledPrelude::choose(CompilerInstance &Clang) {
  if (Clang.getFrontendOpts().ProgramAction == frontend::GeneratePCH)
    return;
  std::optional Chosen = StoredPrelude(
      Install.precompiledPrelude(preludeVariant(Clang, Predeclared)));
  auto Bridge = [&]() -> std::optional<std::string> {
    if (!Chosen || !Chosen->Manifest ||
        Chosen->Manifest->Language != describeLanguage(Clang))
      return std::nullopt;
    return bridgeOnce(*Chosen->Manifest,
                      Clang.getPreprocessor().getPredefines());
  };
  Macros = Bridge();
  if (Macros && !Chosen->isUpToDate(Install)) {
    Chosen = replacementFor(*Chosen, Chosen->Manifest->Recipe, Install);
    Macros = Bridge();
  }
  if (!Macros)
    return;

  if (auto Mapped = mapFile(Chosen->Path)) {
    File = std::move(*Mapped);
    // Clang would open a file that it does not know yet.
    Clang.getFileManager().getOptionalFileRef(Chosen->Path);
    Clang.getModuleCache().getInMemoryModuleCache().addPCM(
        Chosen->Path, llvm::MemoryBuffer::getMemBuffer(
                          *File, /*RequiresNullTerminator=*/false));
  }

  // The file names our headers relative to this folder.
  Clang.getHeaderSearchOpts().Sysroot = Install.privateFiles();
  // Clang's own check would refuse any other GPU.
  PreprocessorOptions &Options = Clang.getPreprocessorOpts();
  Options.ImplicitPCHInclude = Chosen->Path;
  Options.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

void PrecompiledPrelude::redefineMacros(CompilerInstance &Clang) const {
  if (Macros)
    Clang.getPreprocessor().setPredefines(*Macros);
}
