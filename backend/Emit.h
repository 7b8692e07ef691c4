//===- Emit.h - Runs LLVM's code generator --------------------------------===//

#ifndef LANECC_BACKEND_EMIT_H
#define LANECC_BACKEND_EMIT_H

#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace lanecc {

struct PooledMachine;

// Errors go to the handler of the module's context.

/// GCN assembly with comments, or PTX.
std::string emitAssembly(llvm::Module &M, PooledMachine &Machine);

/// A relocatable ELF object, for AMD or the CPU.
std::string emitObject(llvm::Module &M, PooledMachine &Machine);

} // namespace lanecc

#endif // LANECC_BACKEND_EMIT_H
