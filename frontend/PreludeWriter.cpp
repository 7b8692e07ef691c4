//===- PreludeWriter.cpp - Precompiles the CUDA prelude -------------------===//

#include "base/HostGCC.h"
#include "base/Installation.h"
#include "base/Log.h"
#include "base/Target.h"
#include "frontend/CUDAAction.h"
#include "frontend/ClangArgs.h"
#include "frontend/ClangRun.h"
#include "frontend/PreludeManifest.h"
#include "frontend/WordRecorder.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ThreadPool.h"
#include <set>

using namespace clang;
using namespace lanecc;

namespace {

/// Clang 22 reads a relocatable file, but in writing one it forgets to set the
/// folder that paths are relative to. An explicit instantiation may name that
/// private member.
// NOLINTNEXTLINE(llvm-prefer-static-over-anonymous-namespace): it is a friend.
std::string &baseFolderOf(ASTWriter &Writer);
template <std::string ASTWriter::*Member> struct Expose {
  // NOLINTNEXTLINE(llvm-prefer-static-over-anonymous-namespace)
  friend std::string &baseFolderOf(ASTWriter &Writer) { return Writer.*Member; }
};
template struct Expose<&ASTWriter::BaseDirectory>;

class Generator : public PCHGenerator {
public:
  Generator(CompilerInstance &Clang, StringRef Folder,
            std::shared_ptr<PCHBuffer> Output)
      : PCHGenerator(Clang.getPreprocessor(), Clang.getModuleCache(), "-",
                     Folder, std::move(Output), Clang.getCodeGenOpts(), {},
                     /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false),
        Clang(Clang) {
    baseFolderOf(getWriter()) = Folder;
  }

private:
  void HandleTranslationUnit(ASTContext &Context) override {
    // Sema keeps each CUDA function for a last check, which matters only for
    // those that are emitted. If stored, every compile would load them all.
    Clang.getSema().DeclsToCheckForDeferredDiags.clear();
    // So too for the maths templates, which name a symbol and have no body.
    std::erase_if(Clang.getSema().PendingInstantiations,
                  [](const auto &Pending) {
                    return Pending.first->template hasAttr<AsmLabelAttr>();
                  });
    PCHGenerator::HandleTranslationUnit(Context);
  }

  CompilerInstance &Clang;
};

class WriteAction : public GeneratePCHAction {
public:
  /// If \p Path is empty, the file takes its place in \p Install.
  WriteAction(const Installation &Install, Builtins Predeclared, StringRef Path)
      : Install(Install), Predeclared(Predeclared), Path(Path) {}

  /// Call once the action has succeeded.
  llvm::Error save(size_t Recipe) const {
    // If this is interrupted, the old manifest must not vouch for the new file.
    if (std::error_code EC = llvm::sys::fs::remove(Path + ".manifest"))
      return llvm::createFileError(Path + ".manifest", EC);
    if (llvm::Error Err =
            write(Path, {Output->Data.data(), Output->Data.size()}))
      return Err;
    return write(Path + ".manifest",
                 PreludeManifest{Language, PredefinedText, spaced(Mentioned),
                                 spaced(Expanded), llvm::join(Stamps, "\n"),
                                 sizeOfFile(Path), llvm::utostr(Recipe),
                                 hostGCC().Headers}
                     .print());
  }

protected:
  /// The folders of $CPATH and its kin may be others by the next compile.
  bool BeginInvocation(CompilerInstance &Clang) override {
    llvm::erase_if(Clang.getHeaderSearchOpts().UserEntries, [](auto &Entry) {
      return Entry.Group == frontend::Angled ||
             Entry.Group == frontend::CXXSystem;
    });
    return true;
  }

  bool BeginSourceFileAction(CompilerInstance &Clang) override {
    if (Path.empty())
      Path = Install.precompiledPrelude(preludeVariant(Clang, Predeclared));
    Language = describeLanguage(Clang);
    PredefinedText = Clang.getPreprocessor().getPredefines();
    Words = &WordRecorder::attach(Clang.getPreprocessor());
    return GeneratePCHAction::BeginSourceFileAction(Clang);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang,
                                                 StringRef) override {
    return std::make_unique<Generator>(Clang, Install.privateFiles(), Output);
  }

  void EndSourceFileAction() override {
    const Predefines Given(PredefinedText);
    for (const IdentifierInfo *Word : Words->expanded())
      if (Given.Macros.contains(Word->getName()))
        Expanded.emplace(Word->getName());
    // NVRTC's declarations come before the user's macros, such as x and min,
    // and so notice only the reserved ones.
    for (const IdentifierInfo *Word : Words->mentioned())
      if (StringRef Name = Word->getName(); Predeclared == Builtins::NVCC ||
                                            Name.starts_with('_') ||
                                            Given.Macros.contains(Name))
        Mentioned.emplace(Name);

    const SourceManager &Sources = getCompilerInstance().getSourceManager();
    for (FileEntryRef File : make_first_range(
             make_range(Sources.fileinfo_begin(), Sources.fileinfo_end())))
      if (File.getSize())
        Stamps.push_back(stampFile(File.getName(), Install.privateFiles()));
    llvm::sort(Stamps);
  }

private:
  static std::string spaced(const std::set<std::string> &Words) {
    return " " + llvm::join(Words, " ") + " ";
  }

  static llvm::Error write(StringRef File, StringRef Bytes) {
    return llvm::writeToOutput(File, [&](raw_ostream &OS) {
      OS << Bytes;
      return llvm::Error::success();
    });
  }

  const Installation &Install;
  Builtins Predeclared;
  const WordRecorder *Words = nullptr;
  std::shared_ptr<PCHBuffer> Output = std::make_shared<PCHBuffer>();
  std::string Path, Language, PredefinedText;
  std::set<std::string> Mentioned, Expanded;
  std::vector<std::string> Stamps;
};

} // namespace

/// Each variant takes 6 MB, so only those that builds commonly ask for are
/// here.
static constexpr struct {
  const char *Standard;
  unsigned OptLevel;
  /// Null for the host.
  const char *GPU;
  Builtins Predeclared = Builtins::NVCC;
} Variants[] = {
    // clang-format off
    {"c++11", 3, "sm_75", Builtins::NVRTC}, {"c++14", 3, "sm_75", Builtins::NVRTC},
    {"c++17", 3, "sm_75", Builtins::NVRTC}, {"c++20", 3, "sm_75", Builtins::NVRTC},
    {"c++17", 3, "gfx942", Builtins::NVRTC},
    {"c++14", 3, "sm_75"},  {"c++14", 3, "gfx942"}, {"c++14", 0, nullptr},
    {"c++14", 2, nullptr},  {"c++20", 3, "sm_75"},  {"c++20", 3, "gfx942"},
    {"c++20", 0, nullptr},  {"c++20", 2, nullptr},  {"c++17", 0, "sm_75"},
    {"c++17", 0, "gfx942"}, {"c++17", 0, nullptr},  {"c++17", 2, nullptr},
    {"c++17", 3, "gfx942"}, {"c++17", 3, "sm_75"},
    // clang-format on
};

static void precompile(size_t Recipe, StringRef Path,
                       const Installation &Install, Log &Diags) {
  const auto [Standard, OptLevel, GPU, Predeclared] = Variants[Recipe];
  const Source Empty{"/dev/null", "", lanecc::Language::CUDA};
  CompileOptions Options;
  Options.Predeclared = Predeclared;
  Options.FrontendArgs = {std::string("-std=") + Standard};
  Options.OptLevel = OptLevel;
  Options.HostOnlyArgs = {"-O" + llvm::utostr(OptLevel)};
  auto Args =
      GPU ? clangArgs(Empty, cantFail(Target::parse(GPU)), Options, Install)
          : hostClangArgs(Empty, Options, Install, Diags);
  if (!Args)
    return;
  llvm::append_values(*Args, "-emit-pch", "-fpch-instantiate-templates",
                      "-fmodules-embed-file=/dev/null");

  WithCUDA<WriteAction> Action(Install, Predeclared, Install, Predeclared,
                               Path);
  std::vector<std::string> Read;
  if (ClangRun(Empty, Options, Read, Diags).run(std::move(*Args), Action))
    if (llvm::Error Err = Action.save(Recipe))
      Diags.error(std::move(Err));
}

void lanecc::precompilePreludes(const Installation &Install,
                                llvm::ThreadPoolInterface &Threads,
                                Log &Diags) {
  std::vector<Log> Logs(std::size(Variants));
  for (size_t Recipe = 0; Recipe != Logs.size(); ++Recipe)
    Threads.async(precompile, Recipe, "", std::cref(Install),
                  std::ref(Logs[Recipe]));
  Threads.wait();
  // They would all fail in the same way.
  for (const Log &Each : Logs)
    if (!Diags.hasFailed())
      Diags.append(Each);
}

void lanecc::remakePrelude(StringRef Recipe, StringRef Path,
                           const Installation &Install) {
  // If this fails, the compile reads the text, and reports what is wrong in it.
  Log Ignored;
  if (size_t Row = 0;
      llvm::to_integer(Recipe, Row) && Row < std::size(Variants))
    precompile(Row, Path, Install, Ignored);
}
