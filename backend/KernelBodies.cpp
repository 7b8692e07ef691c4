//===- KernelBodies.cpp - Moves an OpenCL kernel's body into it -----------===//

#include "backend/KernelBodies.h"
#include "base/SymbolNames.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace lanecc;
using namespace llvm;

/// The call of \p Body, if it has no other and that ends its own kernel.
static CallInst *findMovableCall(Function &Body) {
  StringRef Name = Body.getName();
  if (!Name.consume_front(OpenCLBodyPrefix) || !Body.hasLocalLinkage() ||
      !Body.hasOneUse() || Body.getSubprogram() ||
      any_of(Body.args(), std::mem_fn(&Argument::hasByValAttr)))
    return nullptr;
  auto *Call = dyn_cast<CallInst>(Body.user_back());
  const bool EndsKernel = Call && Call->getCalledFunction() == &Body &&
                          Call->getFunction()->getName() == Name &&
                          Call->getParent()->isEntryBlock() &&
                          isa<ReturnInst>(Call->getNextNode());
  return EndsKernel ? Call : nullptr;
}

static void moveInPlaceOf(CallInst &Call, Function &Body) {
  for (auto [Parameter, Given] : zip_equal(Body.args(), Call.args()))
    Parameter.replaceAllUsesWith(Given);
  BasicBlock &Entry = *Call.getParent(), &First = Body.front();
  Entry.getParent()->splice(Entry.getParent()->end(), &Body);
  Entry.erase(Call.getIterator(), Entry.end());
  First.replaceSuccessorsPhiUsesWith(&Entry);
  Entry.splice(Entry.end(), &First);
  First.eraseFromParent();
  Body.eraseFromParent();
}

PreservedAnalyses MoveKernelBodiesPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  PreservedAnalyses Kept = PreservedAnalyses::all();
  for (Function &Body : make_early_inc_range(M))
    if (CallInst *Call = findMovableCall(Body)) {
      moveInPlaceOf(*Call, Body);
      Kept = PreservedAnalyses::none();
    }
  return Kept;
}
