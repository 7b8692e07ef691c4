//===- Emit.cpp - Runs LLVM's code generator ------------------------------===//

#include "backend/Emit.h"
#include "backend/CodeGenerator.h"
#include "backend/Machine.h"
#include "backend/PTXLegalize.h"
#include "backend/PTXSymbols.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace lanecc;
using namespace llvm;

/// On gfx11, LLVM 22 expands a trap into a sequence. If that ends its block, it
/// skips the function's other traps, and crashes on them later.
static void returnAfterTraps(Function &F) {
  for (BasicBlock &Block : F) {
    auto *End = dyn_cast<UnreachableInst>(Block.getTerminator());
    auto *Call =
        dyn_cast_or_null<IntrinsicInst>(End ? End->getPrevNode() : nullptr);
    if (!Call || Call->getIntrinsicID() != Intrinsic::trap)
      continue;
    End->eraseFromParent();
    Type *Result = F.getReturnType();
    ReturnInst::Create(F.getContext(),
                       Result->isVoidTy() ? nullptr : PoisonValue::get(Result),
                       &Block);
  }
}

static std::string emit(Module &M, PooledMachine &Machine,
                        CodeGenFileType Kind) {
  TargetMachine &Target = *Machine.Target;
  if (M.getTargetTriple().isNVPTX() &&
      !(legalizeForPTX(M, Target.getTargetCPU()) && arrangePTXSymbols(M)))
    return "";
  if (Target.getTargetCPU().starts_with("gfx11"))
    for_each(M, returnAfterTraps);

  const bool IsOrdinary = CodeGenerator::isOrdinary(M, Target, Kind);
  std::unique_ptr<CodeGenerator> &Generator = Machine.Generator;
  if (!IsOrdinary)
    Generator.reset();
  if (!Generator)
    Generator = std::make_unique<CodeGenerator>(M, Target, Kind);
  std::string Bytes = Generator->run(M);
  if (!IsOrdinary || M.getContext().getDiagHandlerPtr()->HasErrors)
    Generator.reset();
  return Bytes;
}

static bool makesCalls(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    return isa<CallBase>(I) && !isa<IntrinsicInst>(I) &&
           !cast<CallBase>(I).isInlineAsm();
  });
}

std::string lanecc::emitAssembly(Module &M, PooledMachine &Machine) {
  // An NVPTX machine numbers all the calls that it ever emits, so the text
  // would show which other units it has served.
  std::optional<PooledMachine> Fresh;
  if (M.getTargetTriple().isNVPTX() && any_of(M, makesCalls))
    Fresh.emplace(Machine.Spec);
  PooledMachine &Used = Fresh ? *Fresh : Machine;
  Used.Target->Options.MCOptions.AsmVerbose = M.getTargetTriple().isAMDGCN();
  return emit(M, Used, CodeGenFileType::AssemblyFile);
}

std::string lanecc::emitObject(Module &M, PooledMachine &Machine) {
  return emit(M, Machine, CodeGenFileType::ObjectFile);
}
