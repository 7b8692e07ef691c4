//===- KernelPipeline.cpp - The optimiser's passes for GPU code -----------===//

#include "backend/KernelPipeline.h"
#include "backend/KernelBodies.h"
#include "backend/WidenIndices.h"
#include "llvm/Analysis/GlobalsModRef.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/AggressiveInstCombine/AggressiveInstCombine.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"
#include "llvm/Transforms/IPO/ArgumentPromotion.h"
#include "llvm/Transforms/IPO/ConstantMerge.h"
#include "llvm/Transforms/IPO/DeadArgumentElimination.h"
#include "llvm/Transforms/IPO/ElimAvailExtern.h"
#include "llvm/Transforms/IPO/FunctionAttrs.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/GlobalOpt.h"
#include "llvm/Transforms/IPO/Inliner.h"
#include "llvm/Transforms/IPO/SCCP.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/ADCE.h"
#include "llvm/Transforms/Scalar/AlignmentFromAssumptions.h"
#include "llvm/Transforms/Scalar/CorrelatedValuePropagation.h"
#include "llvm/Transforms/Scalar/DeadStoreElimination.h"
#include "llvm/Transforms/Scalar/DivRemPairs.h"
#include "llvm/Transforms/Scalar/DropUnnecessaryAssumes.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/GVN.h"
#include "llvm/Transforms/Scalar/IndVarSimplify.h"
#include "llvm/Transforms/Scalar/InferAlignment.h"
#include "llvm/Transforms/Scalar/InstSimplifyPass.h"
#include "llvm/Transforms/Scalar/LICM.h"
#include "llvm/Transforms/Scalar/LoopDeletion.h"
#include "llvm/Transforms/Scalar/LoopIdiomRecognize.h"
#include "llvm/Transforms/Scalar/LoopInstSimplify.h"
#include "llvm/Transforms/Scalar/LoopRotation.h"
#include "llvm/Transforms/Scalar/LoopSimplifyCFG.h"
#include "llvm/Transforms/Scalar/LoopUnrollPass.h"
#include "llvm/Transforms/Scalar/LowerConstantIntrinsics.h"
#include "llvm/Transforms/Scalar/LowerExpectIntrinsic.h"
#include "llvm/Transforms/Scalar/MemCpyOptimizer.h"
#include "llvm/Transforms/Scalar/MergedLoadStoreMotion.h"
#include "llvm/Transforms/Scalar/Reassociate.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimpleLoopUnswitch.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Scalar/SpeculativeExecution.h"
#include "llvm/Transforms/Scalar/TailRecursionElimination.h"
#include "llvm/Transforms/Scalar/WarnMissedTransforms.h"
#include "llvm/Transforms/Vectorize/LoopVectorize.h"
#include "llvm/Transforms/Vectorize/SLPVectorizer.h"
#include "llvm/Transforms/Vectorize/VectorCombine.h"

using namespace llvm;

/// Marks a function that has been left for its callers to simplify.
static constexpr StringLiteral Deferred = "lanecc-deferred";

namespace {

/// Runs passes on the functions that a test picks.
struct When : PassInfoMixin<When> {
  using Test = bool(Function &, FunctionAnalysisManager &);

  When(Test *Wants, FunctionPassManager Passes)
      : Wants(Wants), Passes(std::move(Passes)) {}
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    return Wants(F, Analyses) ? Passes.run(F, Analyses)
                              : PreservedAnalyses::all();
  }

  Test *Wants;
  FunctionPassManager Passes;
};

} // namespace

template <typename Manager = FunctionPassManager, typename... Pass>
static Manager sequence(Pass &&...Passes) {
  Manager Result;
  (Result.addPass(std::forward<Pass>(Passes)), ...);
  return Result;
}

template <typename... Pass>
static auto onLoops(bool UseMemorySSA, Pass &&...Passes) {
  return createFunctionToLoopPassAdaptor(
      sequence<LoopPassManager>(std::forward<Pass>(Passes)...), UseMemorySSA);
}

static SimplifyCFGOptions basicCFG() {
  return SimplifyCFGOptions().convertSwitchRangeToICmp(true);
}

static SimplifyCFGOptions mergingCFG() {
  return basicCFG()
      .convertSwitchToArithmetic(true)
      .hoistCommonInsts(true)
      .sinkCommonInsts(true);
}

/// Defers a function that the inliner is sure to take as it is. A larger one is
/// simplified first, so that the inliner judges its true size.
static bool simplifyOrDefer(Function &F, FunctionAnalysisManager &) {
  constexpr unsigned SureToInline = 400;
  if (F.hasKernelCallingConv() ||
      (!F.hasOneUse() && F.getInstructionCount() > SureToInline))
    return true;
  F.addFnAttr(Deferred);
  return false;
}

static bool takeDeferred(Function &F, FunctionAnalysisManager &) {
  const bool WasDeferred = F.hasFnAttribute(Deferred);
  F.removeFnAttr(Deferred);
  return WasDeferred;
}

/// A GPU's only vector arithmetic is on pairs of 16-bit values or of floats.
static bool hasPackableMath(Function &F, FunctionAnalysisManager &Analyses) {
  const bool PacksFloats =
      Analyses.getResult<TargetIRAnalysis>(F).getRegisterBitWidth(
          TargetTransformInfo::RGK_FixedWidthVector) > 32;
  return any_of(instructions(F), [&](const Instruction &I) {
    const Type *T = I.getType()->getScalarType();
    return isa<BinaryOperator, UnaryOperator, IntrinsicInst, FPTruncInst>(I) &&
           (T->getScalarSizeInBits() == 16 || (PacksFloats && T->isFloatTy()));
  });
}

static bool hasLoops(Function &F, FunctionAnalysisManager &Analyses) {
  return !Analyses.getResult<LoopAnalysis>(F).empty();
}

static FunctionPassManager simplify(PassBuilder &Builder,
                                    OptimizationLevel Level) {
  FunctionPassManager Passes =
      sequence(EarlyCSEPass(/*UseMemorySSA=*/true),
               SpeculativeExecutionPass(/*OnlyIfDivergentTarget=*/true),
               CorrelatedValuePropagationPass(), SimplifyCFGPass(basicCFG()),
               lanecc::WidenIndicesPass(), InstCombinePass(),
               AggressiveInstCombinePass(), TailCallElimPass(),
               SimplifyCFGPass(basicCFG()), ReassociatePass());
  Passes.addPass(When(
      hasLoops,
      sequence(onLoops(/*UseMemorySSA=*/true, LoopInstSimplifyPass(),
                       LoopSimplifyCFGPass(), LoopRotatePass(),
                       LICMPass(LICMOptions()),
                       SimpleLoopUnswitchPass(Level == OptimizationLevel::O3)),
               SimplifyCFGPass(basicCFG()),
               onLoops(/*UseMemorySSA=*/false, LoopIdiomRecognizePass(),
                       IndVarSimplifyPass(), LoopDeletionPass(),
                       LoopFullUnrollPass(Level.getSpeedupLevel())))));
  // Unrolling has made array indices constant.
  Passes.addPass(sequence(SROAPass(SROAOptions::ModifyCFG),
                          VectorCombinePass(/*TryEarlyFoldsOnly=*/true),
                          MergedLoadStoreMotionPass(), GVNPass(),
                          InstCombinePass(), CorrelatedValuePropagationPass(),
                          ADCEPass(), MemCpyOptPass(), DSEPass()));
  Builder.invokeScalarOptimizerLateEPCallbacks(Passes, Level);
  Passes.addPass(SimplifyCFGPass(mergingCFG()));
  return Passes;
}

static FunctionPassManager vectorize(PassBuilder &Builder,
                                     OptimizationLevel Level) {
  FunctionPassManager Passes;
  Builder.invokeVectorizerStartEPCallbacks(Passes, Level);
  Passes.addPass(
      sequence(LoopVectorizePass(), InstCombinePass(), SLPVectorizerPass()));
  return Passes;
}

/// Leaves the canonical form for one that suits the code generator.
static FunctionPassManager finish(PassBuilder &Builder,
                                  OptimizationLevel Level) {
  FunctionPassManager Passes = sequence(
      DropUnnecessaryAssumesPass(), LowerConstantIntrinsicsPass(),
      When(hasLoops, sequence(onLoops(/*UseMemorySSA=*/false, LoopRotatePass(),
                                      LoopDeletionPass()))),
      When(hasPackableMath, vectorize(Builder, Level)),
      SimplifyCFGPass(mergingCFG()
                          .forwardSwitchCondToPhi(true)
                          .convertSwitchToLookupTable(true)
                          .needCanonicalLoops(false)),
      VectorCombinePass(),
      When(hasLoops,
           sequence(LoopUnrollPass(LoopUnrollOptions(Level.getSpeedupLevel())),
                    WarnMissedTransformationsPass())),
      SROAPass(SROAOptions::PreserveCFG), InferAlignmentPass(),
      InstCombinePass(),
      When(hasLoops,
           sequence(onLoops(/*UseMemorySSA=*/true, LICMPass(LICMOptions())))),
      AlignmentFromAssumptionsPass());
  Builder.invokeVectorizerEndEPCallbacks(Passes, Level);
  Passes.addPass(
      sequence(InstSimplifyPass(), DivRemPairsPass(),
               SimplifyCFGPass(basicCFG().convertSwitchToArithmetic(true))));
  return Passes;
}

static ModuleInlinerWrapperPass inlineAndSimplify(PassBuilder &Builder,
                                                  OptimizationLevel Level) {
  constexpr unsigned DevirtualizingRounds = 4;
  ModuleInlinerWrapperPass Inliner(
      getInlineParams(Level.getSpeedupLevel(), Level.getSizeLevel()),
      /*MandatoryFirst=*/false, {}, InliningAdvisorMode::Default,
      DevirtualizingRounds);
  Inliner.addModulePass(RequireAnalysisPass<GlobalsAA, Module>());
  Inliner.addModulePass(
      createModuleToFunctionPassAdaptor(InvalidateAnalysisPass<AAManager>()));
  Inliner.addModulePass(RequireAnalysisPass<ProfileSummaryAnalysis, Module>());

  CGSCCPassManager &Passes = Inliner.getPM();
  Passes.addPass(ArgumentPromotionPass());
  Passes.addPass(createCGSCCToFunctionPassAdaptor(
      sequence(SROAPass(SROAOptions::ModifyCFG), InstSimplifyPass(),
               SimplifyCFGPass(basicCFG()))));
  Builder.invokeCGSCCOptimizerLateEPCallbacks(Passes, Level);
  Passes.addPass(createCGSCCToFunctionPassAdaptor(
      When(simplifyOrDefer, simplify(Builder, Level))));
  Passes.addPass(PostOrderFunctionAttrsPass());
  return Inliner;
}

ModulePassManager lanecc::buildKernelPipeline(PassBuilder &Builder,
                                              OptimizationLevel Level) {
  constexpr ThinOrFullLTOPhase NoLTO = ThinOrFullLTOPhase::None;
  ModulePassManager Passes;
  auto OnFunctions = [&](auto Pass) {
    Passes.addPass(createModuleToFunctionPassAdaptor(std::move(Pass)));
  };
  Passes.addPass(lanecc::MoveKernelBodiesPass());
  Builder.invokePipelineStartEPCallbacks(Passes, Level);
  OnFunctions(sequence(LowerExpectIntrinsicPass(), SimplifyCFGPass(),
                       SROAPass(SROAOptions::ModifyCFG), EarlyCSEPass()));
  Builder.invokePipelineEarlySimplificationEPCallbacks(Passes, Level, NoLTO);
  Passes.addPass(IPSCCPPass());
  Passes.addPass(GlobalOptPass());

  // AMD folds calls of the maths library, which inlining would hide.
  FunctionPassManager Peepholes;
  Builder.invokePeepholeEPCallbacks(Peepholes, Level);
  OnFunctions(std::move(Peepholes));

  Passes.addPass(AlwaysInlinerPass());
  Passes.addPass(inlineAndSimplify(Builder, Level));
  Passes.addPass(DeadArgumentEliminationPass());
  Passes.addPass(GlobalOptPass());
  Passes.addPass(GlobalDCEPass());
  OnFunctions(When(takeDeferred, simplify(Builder, Level)));
  Passes.addPass(EliminateAvailableExternallyPass());
  Passes.addPass(ReversePostOrderFunctionAttrsPass());
  Builder.invokeOptimizerEarlyEPCallbacks(Passes, Level, NoLTO);
  OnFunctions(finish(Builder, Level));

  Builder.invokeOptimizerLastEPCallbacks(Passes, Level, NoLTO);
  Passes.addPass(GlobalDCEPass());
  Passes.addPass(ConstantMergePass());
  return Passes;
}
