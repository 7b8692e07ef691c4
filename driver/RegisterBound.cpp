//===- RegisterBound.cpp - How many registers liveness has to track -------===//
//
// LLVM's LiveVariables scans and clears two tables for each basic block, with a
// slot for each register that the target says the function may name. AMD's
// answers with all its 21,000 registers and tuples, although that pass runs
// before registers are allocated. The default answer is a weak symbol, which
// this replaces.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

using namespace llvm;

// NOLINTNEXTLINE(misc-use-internal-linkage): LLVM's vtables refer to it.
unsigned getNumSupportedRegs(
    const TargetRegisterInfo &Info,
    const MachineFunction
        &MF) asm("_ZNK4llvm18TargetRegisterInfo19getNumSupportedRegsERKNS_"
                 "15MachineFunctionE");

unsigned getNumSupportedRegs(const TargetRegisterInfo &Info,
                             const MachineFunction &MF) {
  if (!MF.getRegInfo().isSSA())
    return Info.getNumRegs();
  unsigned Highest = 0;
  auto Include = [&](MCRegister Named) {
    for (const MCPhysReg Part : Info.subregs_inclusive(Named))
      Highest = std::max<unsigned>(Highest, Part);
  };
  for (const MachineBasicBlock &Block : MF) {
    for (const auto &LiveIn : Block.liveins())
      Include(LiveIn.PhysReg);
    for (const MachineInstr &MI : Block.instrs())
      for (const MachineOperand &Operand : MI.operands()) {
        // A call's mask names every register.
        if (Operand.isRegMask())
          return Info.getNumRegs();
        if (Operand.isReg() && Operand.getReg().isPhysical())
          Include(Operand.getReg());
      }
  }
  return Highest + 1;
}
