//===- KernelBodies.h - Moves an OpenCL kernel's body into it -------------===//

#ifndef LANECC_BACKEND_KERNELBODIES_H
#define LANECC_BACKEND_KERNELBODIES_H

#include "llvm/IR/PassManager.h"

namespace lanecc {

/// Clang puts an OpenCL kernel's body in a second function. The inliner would
/// copy that, and give each of its loads and stores alias scopes that only
/// repeat what the kernel's arguments say. Where it can, this moves it instead.
struct MoveKernelBodiesPass : llvm::PassInfoMixin<MoveKernelBodiesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace lanecc

#endif // LANECC_BACKEND_KERNELBODIES_H
