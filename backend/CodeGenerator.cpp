//===- CodeGenerator.cpp - LLVM's code generator, set up once -------------===//

#include "backend/CodeGenerator.h"
#include "base/Target.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace lanecc;
using namespace llvm;

CodeGenerator::CodeGenerator(const Module &M, TargetMachine &Machine,
                             CodeGenFileType Kind)
    : Passes(M) {
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  [[maybe_unused]] const bool Unsupported =
      Machine.addPassesToEmitFile(Passes, OS, nullptr, Kind);
  assert(!Unsupported && "the target cannot emit this kind of file");
}

static bool isInlineAsm(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->isInlineAsm();
}

bool CodeGenerator::isOrdinary(const Module &M, const TargetMachine &Machine,
                               CodeGenFileType Kind) {
  if (!M.getTargetTriple().isAMDGCN() || Kind != CodeGenFileType::ObjectFile ||
      !CodeGenPassManager::isUsualFor(M))
    return false;
  // Passes keep hold of the last debug location, which dies with its context.
  if (M.getNamedMetadata("llvm.dbg.cu"))
    return false;
  // The printer numbers inline assembly on from module to module, and keeps the
  // first one's xnack and sramecc.
  auto IsPlain = [&](const Function &F) {
    const Attribute Features = F.getFnAttribute("target-features");
    return (!Features.isValid() ||
            Features.getValueAsString() == Machine.getTargetFeatureString()) &&
           none_of(instructions(F), isInlineAsm);
  };
  return M.getModuleInlineAsm().empty() && all_of(M, IsPlain);
}

std::string CodeGenerator::run(Module &M) {
  Passes.run(M);
  return std::string(std::exchange(Bytes, {}));
}
