//===- CodeGenerator.h - LLVM's code generator, set up once ---------------===//

#ifndef LANECC_BACKEND_CODEGENERATOR_H
#define LANECC_BACKEND_CODEGENERATOR_H

#include "backend/CodeGenPasses.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CodeGen.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace lanecc {

/// Setting up AMD's passes, and their tables of registers, takes as long as
/// running them on a small kernel. So one set serves many modules.
class CodeGenerator {
public:
  CodeGenerator(const llvm::Module &M, llvm::TargetMachine &Machine,
                llvm::CodeGenFileType Kind);

  /// Ordinary modules get the same passes, and leave no trace in them unless
  /// they fail. A generator that has seen only such modules can run another.
  static bool isOrdinary(const llvm::Module &M,
                         const llvm::TargetMachine &Machine,
                         llvm::CodeGenFileType Kind);

  std::string run(llvm::Module &M);

private:
  llvm::SmallString<0> Bytes;
  llvm::raw_svector_ostream OS{Bytes};
  CodeGenPassManager Passes;
};

} // namespace lanecc

#endif // LANECC_BACKEND_CODEGENERATOR_H
