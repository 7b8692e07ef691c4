//===- PreludeManifest.cpp - What a precompiled prelude relies on ---------===//

#include "frontend/PreludeManifest.h"
#include "base/Memo.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace lanecc;

static constexpr llvm::StringLiteral Version =
    "lanecc prelude 1, Clang " LLVM_VERSION_STRING "\f";

Predefines::Predefines(StringRef Text) {
  for (StringRef Line : llvm::split(Text, '\n')) {
    auto [Directive, Rest] = Line.split(' ');
    StringRef Name = Rest.take_while(
        [](char C) { return isAsciiIdentifierContinue(C, true); });
    if (Directive == "#define")
      Macros[Name] = Line;
    else if (Directive == "#undef")
      Macros.erase(Name);
    else if (Directive == "#include")
      Includes.push_back(Line);
  }
}

std::optional<PreludeManifest> PreludeManifest::parse(StringRef Text) {
  if (!Text.consume_front(Version))
    return std::nullopt;
  PreludeManifest M;
  for (StringRef *Part :
       {&M.Language, &M.PredefinedText, &M.Mentioned, &M.Expanded, &M.Files,
        &M.Size, &M.Recipe, &M.Library})
    std::tie(*Part, Text) = Text.split('\f');
  return M;
}

std::string PreludeManifest::print() const {
  return Version.str() + llvm::join_items('\f', Language, PredefinedText,
                                          Mentioned, Expanded, Files, Size,
                                          Recipe, Library);
}

std::string lanecc::describeLanguage(const CompilerInstance &Clang) {
  using Kind = LangOptions::CompatibilityKind;
  const LangOptions &Options = Clang.getLangOpts();
  std::string Text;
  auto Add = [&](StringRef Name, Kind Compatibility, unsigned Value) {
    // That decides what is emitted, and the prelude emits nothing unless used.
    if (Compatibility == Kind::NotCompatible &&
        Name != "GPURelocatableDeviceCode")
      Text += llvm::utostr(Value) + ' ';
  };
#define LANGOPT(Name, Bits, Default, Compatibility, Description)               \
  Add(#Name, Kind::Compatibility, Options.Name);
#define ENUM_LANGOPT(Name, Type, Bits, Default, Compatibility, Description)    \
  Add(#Name, Kind::Compatibility, static_cast<unsigned>(Options.get##Name()));
#include "clang/Basic/LangOptions.def"
  return Text;
}

/// Archives and packages keep a file's time only to the second.
static std::string sizeAndTime(const Twine &Path) {
  llvm::sys::fs::file_status Status;
  std::ignore = llvm::sys::fs::status(Path, Status);
  return llvm::utostr(Status.getSize()) + ',' +
         llvm::itostr(llvm::sys::toTimeT(Status.getLastModificationTime()));
}

static std::string hashOfFile(const Twine &Path) {
  auto File = llvm::MemoryBuffer::getFile(Path);
  return File ? llvm::utohexstr(xxh3_64bits((*File)->getBuffer())) : "none";
}

std::string lanecc::stampFile(StringRef Path, StringRef Folder) {
  StringRef Name = Path;
  Name.consume_front((Folder + "/").str());
  return llvm::join_items(' ', sizeAndTime(Path), hashOfFile(Path), Name);
}

bool lanecc::matchesStamps(StringRef Stamps, StringRef Folder) {
  static Memo<bool> Checked;
  const std::string Key = llvm::join_items('\n', Folder, Stamps);
  const bool IsFirst = !Checked.find(Key);
  for (StringRef Stamp : llvm::split(Stamps, '\n')) {
    auto [SizeAndTime, Rest] = Stamp.split(' ');
    auto [Hash, Name] = Rest.split(' ');
    if (!IsFirst && llvm::sys::path::is_relative(Name))
      continue;
    SmallString<128> Path(Name);
    llvm::sys::path::make_absolute(Folder, Path);
    if (sizeAndTime(Path) != SizeAndTime && hashOfFile(Path) != Hash)
      return false;
  }
  if (IsFirst)
    Checked.keep(Key, true);
  return true;
}

std::string lanecc::sizeOfFile(StringRef Path) {
  uint64_t Size = 0;
  std::ignore = llvm::sys::fs::file_size(Path, Size);
  return llvm::utostr(Size);
}

std::string lanecc::preludeVariant(const CompilerInstance &Clang,
                                   Builtins Predeclared) {
  const LangStandard &Standard =
      LangStandard::getLangStandardForKind(Clang.getLangOpts().LangStd);
  // The C library's headers ask whether the code is being optimised.
  return (Clang.getTarget().getTriple().getArchName() + "-" +
          Standard.getName() + (Predeclared == Builtins::NVCC ? "" : "-rtc") +
          (Clang.getCodeGenOpts().OptimizationLevel ? "" : "-O0"))
      .str();
}
