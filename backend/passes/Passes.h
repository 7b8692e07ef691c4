//===- Passes.h - lanecc's own passes -------------------------------------===//

#ifndef LANECC_BACKEND_PASSES_PASSES_H
#define LANECC_BACKEND_PASSES_PASSES_H

#include "base/Options.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace lanecc {

/// The target feature that leaves AMD's private arrays to our passes.
inline constexpr llvm::StringLiteral NoAllocaPromotion = "-promote-alloca";

// Each pass takes a defined function for any target, and returns whether it
// changed the IR. None changes the control flow of reachable code.
#define LANECC_PASS(Name, Entry, Stage)                                        \
  bool Entry(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses,       \
             const PassOptions &Options);
#include "backend/passes/PassRegistry.def"

/// Adds the passes to the default pipelines of \p Builder.
void addTargetPasses(llvm::PassBuilder &Builder, const PassOptions &Options);

/// Lets the textual pipelines of \p Builder name each pass.
void registerPassNames(llvm::PassBuilder &Builder);

} // namespace lanecc

#endif // LANECC_BACKEND_PASSES_PASSES_H
