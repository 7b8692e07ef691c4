//===- CodeGenPasses.h - The passes of LLVM's code generators -------------===//

#ifndef LANECC_BACKEND_CODEGENPASSES_H
#define LANECC_BACKEND_CODEGENPASSES_H

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/TargetParser/Triple.h"

namespace lanecc {

/// The most instructions, and basic blocks, that any one function has.
struct ModuleSize {
  explicit ModuleSize(const llvm::Module &M);

  unsigned Longest = 0;
  size_t MostBlocks = 0;
};

/// Edits the list of passes as LLVM's code generator adds them. LLVM's own way
/// to do that is through options, which the whole process would share.
class CodeGenPassManager final : public llvm::legacy::PassManager {
public:
  explicit CodeGenPassManager(const llvm::Module &M);

  /// Whether the list is the one that any small module gets.
  static bool isUsualFor(const llvm::Module &M);

  void add(llvm::Pass *P) override;

private:
  llvm::Triple Target;
  ModuleSize Size;
  llvm::StringMap<unsigned> TimesAdded;
};

} // namespace lanecc

#endif // LANECC_BACKEND_CODEGENPASSES_H
