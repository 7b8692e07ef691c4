//===- LongBlocks.cpp - Bounds passes that are quadratic in a block -------===//

#include "backend/LongBlocks.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace lanecc;
using namespace llvm;

/// Instruction selection slows down too, but only on far longer blocks.
static constexpr unsigned LongestToSelect = 8 * LongBlock;

namespace {

struct CutBlocksPass final : FunctionPass {
  CutBlocksPass() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override {
    Cuts.clear();
    SmallVector<std::pair<Instruction *, size_t>> Starts;
    for (BasicBlock &Block : F)
      for (auto [Number, I] : enumerate(
               make_range(Block.getFirstNonPHIOrDbgOrAlloca(), Block.end())))
        if (Number && Number % LongBlock == 0)
          Starts.emplace_back(&I, Number);
    // A cut moves all that follows it, so the last is made first.
    for (auto [Start, Number] : reverse(Starts)) {
      BasicBlock *Rest = Start->getParent()->splitBasicBlock(Start);
      if (Number % LongestToSelect != 0)
        Cuts.push_back(Rest);
    }
    return !Starts.empty();
  }

  SmallVector<BasicBlock *> Cuts;
  static inline char ID;
};

struct JoinBlocksPass final : FunctionPass {
  explicit JoinBlocksPass(const CutBlocksPass &Cutter)
      : FunctionPass(ID), Cutter(Cutter) {}
  bool runOnFunction(Function &) override {
    for (BasicBlock *Cut : reverse(Cutter.Cuts))
      MergeBlockIntoPredecessor(Cut);
    return !Cutter.Cuts.empty();
  }

  const CutBlocksPass &Cutter;
  static inline char ID;
};

/// No instruction is scheduled across a label.
struct AddLabelsPass final : MachineFunctionPass {
  AddLabelsPass() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override {
    Labels.clear();
    const MCInstrDesc &Label =
        MF.getSubtarget().getInstrInfo()->get(TargetOpcode::ANNOTATION_LABEL);
    for (MachineBasicBlock &Block : MF) {
      unsigned Number = 0;
      for (MachineInstr &MI :
           instructionsWithoutDebug(Block.begin(), Block.getFirstTerminator()))
        if (++Number % LongBlock == 0)
          Labels.push_back(BuildMI(Block, MI, DebugLoc(), Label)
                               .addSym(MF.getContext().createTempSymbol()));
    }
    return !Labels.empty();
  }

  SmallVector<MachineInstr *> Labels;
  static inline char ID;
};

struct RemoveLabelsPass final : MachineFunctionPass {
  explicit RemoveLabelsPass(const AddLabelsPass &Adder)
      : MachineFunctionPass(ID), Adder(Adder) {}
  bool runOnMachineFunction(MachineFunction &) override {
    for (MachineInstr *Label : Adder.Labels)
      Label->eraseFromParent();
    return !Adder.Labels.empty();
  }

  const AddLabelsPass &Adder;
  static inline char ID;
};

} // namespace

Bracket lanecc::cutLongBlocks() {
  auto *Cutter = new CutBlocksPass;
  return {Cutter, new JoinBlocksPass(*Cutter)};
}

Bracket lanecc::cutSchedulingRegions() {
  auto *Adder = new AddLabelsPass;
  return {Adder, new RemoveLabelsPass(*Adder)};
}
