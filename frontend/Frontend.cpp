//===- Frontend.cpp - Turns a source into an LLVM module ------------------===//

#include "frontend/Frontend.h"
#include "base/HostGCC.h"
#include "base/Log.h"
#include "frontend/CUDAAction.h"
#include "frontend/ClangArgs.h"
#include "frontend/ClangRun.h"
#include "frontend/IRInput.h"
#include "frontend/KernelFacts.h"
#include "frontend/NameExpressions.h"
#include "frontend/OpenCLFeatures.h"
#include "frontend/OpenCLLimits.h"
#include "frontend/PrivateAddresses.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;
using namespace lanecc;

/// Clang gives each function a long list of all that its GPU implies. Without
/// that, the functions can use a subtarget that was made before they were.
static void omitImpliedFeatures(llvm::Module &M, const TargetInfo &Target) {
  constexpr llvm::StringLiteral Key = "target-features";
  std::vector<std::string> Listed = Target.getTargetOpts().Features;
  llvm::erase_if(Listed, [&](StringRef Feature) {
    return Target.isReadOnlyFeature(Feature.drop_front());
  });
  llvm::sort(Listed);
  const std::string Long = llvm::join(Listed, ",");
  const std::string Short =
      llvm::join(Target.getTargetOpts().FeaturesAsWritten, ",");
  for (llvm::Function &F : M)
    if (F.getFnAttribute(Key).getValueAsString() == Long)
      Short.empty() ? F.removeFnAttr(Key) : F.addFnAttr(Key, Short);
}

namespace {

/// Unlike Clang's own actions, this one runs no LLVM pass.
class GenerateAction : public ASTFrontendAction {
public:
  GenerateAction(llvm::LLVMContext &Context,
                 std::optional<std::string> WhyNoImages, bool IsRelocatable)
      : Context(Context), WhyNoImages(std::move(WhyNoImages)),
        IsRelocatable(IsRelocatable) {}

  DeviceModule Result;

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang,
                                                 StringRef Path) override {
    std::unique_ptr<CodeGenerator> Consumer =
        CreateLLVMCodeGen(Clang, Path, Context);
    Generator = Consumer.get();
    return castPrivateAddresses(std::move(Consumer), Clang);
  }

  void ExecuteAction() override {
    CompilerInstance &Clang = getCompilerInstance();
    // Clang takes -fgpu-rdc only for CUDA, and our hooks ask for OpenCL too.
    Clang.getLangOpts().GPURelocatableDeviceCode |= IsRelocatable;
    refusePipesAndEnqueue(Clang.getPreprocessor());
    ASTFrontendAction::ExecuteAction();
    if (Clang.getDiagnostics().hasErrorOccurred())
      return;

    for (const llvm::Function &F : *Generator->GetModule()) {
      if (!F.hasKernelCallingConv() || F.isDeclaration())
        continue;
      if (const Decl *D = Generator->GetDeclForMangledName(F.getName())) {
        Result.Kernels.push_back(describeKernel(*D, F.getName()));
        if (WhyNoImages)
          refuseImages(*D, *WhyNoImages);
      }
    }
    checkVariablesOfBothSides(Clang.getASTContext());
    if (Clang.getLangOpts().OpenCLCPlusPlus)
      refuseGlobalConstructors(*Generator, Clang.getDiagnostics());
    Result.IR = Generator->ReleaseModule();
    if (Result.IR->getTargetTriple().isAMDGCN())
      omitImpliedFeatures(*Result.IR, Clang.getTarget());
  }

private:
  llvm::LLVMContext &Context;
  std::optional<std::string> WhyNoImages;
  bool IsRelocatable;
  CodeGenerator *Generator = nullptr;
};

} // namespace

std::optional<std::string> Frontend::preprocess() {
  if (Input.Lang == lanecc::Language::IR) {
    Diags.error("LLVM IR cannot be preprocessed", Input.Path);
    return std::nullopt;
  }
  return ClangRun(Input, Options, Dependencies, Diags)
      .preprocess(clangArgs(Input, T, Options, Install));
}

std::optional<DeviceModule> Frontend::compile(llvm::LLVMContext &Context) {
  const llvm::TimeTraceScope Scope("Frontend::compile");
  if (Input.Lang == lanecc::Language::IR) {
    Dependencies = {Input.Path};
    return readIR(Input, T, Context, Diags);
  }
  if (Input.Lang == lanecc::Language::CUDA &&
      Options.Predeclared == Builtins::NVCC && !requireHostGCC(Diags))
    return std::nullopt;
  WithCUDA<GenerateAction> Action(Install, Options.Predeclared, Context,
                                  whyNoImages(T, Install),
                                  Options.Output == OutputKind::Relocatable);
  const Source Whole = appendNameExpressions(Input);
  if (!ClangRun(Whole, Options, Dependencies, Diags)
           .run(clangArgs(Input, T, Options, Install), Action))
    return std::nullopt;
  LoweredNames = takeLoweredNames(*Action.Result.IR, Input, Diags);
  if (Diags.hasFailed())
    return std::nullopt;
  return std::move(Action.Result);
}
