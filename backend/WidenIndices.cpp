//===- WidenIndices.cpp - Widens a much-used index once -------------------===//

#include "backend/WidenIndices.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

PreservedAnalyses lanecc::WidenIndicesPass::run(Function &F,
                                                FunctionAnalysisManager &) {
  constexpr size_t Many = 512;
  MapVector<Instruction *, SmallVector<Instruction *>> Extensions;
  for (Instruction &I : instructions(F))
    if (Instruction *Index = nullptr;
        I.getType()->isIntegerTy(64) &&
        match(&I, m_SExt(m_OneUse(
                      m_NSWAdd(m_Instruction(Index), m_ConstantInt())))))
      Extensions[Index].push_back(&I);
  Extensions.remove_if([](const auto &Entry) {
    return Entry.second.size() < Many || Entry.first->isTerminator();
  });
  if (Extensions.empty())
    return PreservedAnalyses::all();

  IRBuilder<> B(F.getContext());
  for (const auto &[Index, Sites] : Extensions) {
    B.SetInsertPoint(Index->getParent(), *Index->getInsertionPointAfterDef());
    Value *Wide = B.CreateSExt(Index, B.getInt64Ty());
    for (Instruction *Site : Sites) {
      auto *Sum = cast<Instruction>(Site->getOperand(0));
      B.SetInsertPoint(Site);
      Site->replaceAllUsesWith(B.CreateNSWAdd(
          Wide, B.CreateSExt(Sum->getOperand(1), B.getInt64Ty())));
      Site->eraseFromParent();
      Sum->eraseFromParent();
    }
  }
  return PreservedAnalyses::none().preserveSet<CFGAnalyses>();
}
