//===- WidenIndices.h - Widens a much-used index once ---------------------===//

#ifndef LANECC_BACKEND_WIDENINDICES_H
#define LANECC_BACKEND_WIDENINDICES_H

#include "llvm/IR/PassManager.h"

namespace lanecc {

/// InstCombine lists all the users of `i` for each `sext(i + 5)` that it sees,
/// so a long run of `a[i + constant]` takes quadratic time. Where `i` has
/// hundreds of users, this makes each of those `sext(i) + 5`.
struct WidenIndicesPass : llvm::PassInfoMixin<WidenIndicesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace lanecc

#endif // LANECC_BACKEND_WIDENINDICES_H
