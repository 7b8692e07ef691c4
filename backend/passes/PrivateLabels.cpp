//===- PrivateLabels.cpp - What is known of a private variable ------------===//

// This file has the two passes that write and read the labels: lanecc-prepare
// and lanecc-private-report.

#include "backend/passes/PrivateLabels.h"
#include "backend/passes/Footprint.h"
#include "backend/passes/Passes.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace lanecc;
using namespace llvm;

static StringRef label(const AllocaInst &Variable, StringRef Key) {
  const MDNode *Node = Variable.getMetadata(("lanecc." + Key).str());
  const auto *Text = dyn_cast_if_present<MDString>(
      Node && Node->getNumOperands() ? Node->getOperand(0).get() : nullptr);
  return Text ? Text->getString() : "";
}

static void setLabel(AllocaInst &Variable, StringRef Key, const Twine &Text) {
  LLVMContext &Context = Variable.getContext();
  Variable.setMetadata(
      ("lanecc." + Key).str(),
      MDNode::get(Context, MDString::get(Context, Text.str())));
}

static Placement parsePlacement(StringRef Annotation) {
  return StringSwitch<Placement>(Annotation)
      .Case("lanecc_in_registers", Placement::Registers)
      .Case("lanecc_in_shared", Placement::Shared)
      .Case("lanecc_in_memory", Placement::Memory)
      .Default(Placement::Any);
}

Placement lanecc::placementOf(Variables Array) {
  Placement Wish = Placement::Any;
  for (const AllocaInst *Variable : Array)
    Wish = std::max(Wish, parsePlacement(label(*Variable, "placement")));
  return Wish;
}

void lanecc::setReason(Variables Array, StringRef Reason) {
  for (AllocaInst *Variable : Array)
    setLabel(*Variable, "reason", Reason);
}

void lanecc::addReason(Variables Array, StringRef Reason) {
  StringRef Earlier = label(*Array.front(), "reason");
  setReason(Array, (Earlier + (Earlier.empty() ? "" : "; ") + Reason).str());
}

static constexpr std::array<StringLiteral, 3> SourceKeys = {"name", "file",
                                                            "line"};

void lanecc::labelPrivateVariables(Function &F) {
  for (Instruction &I : instructions(F)) {
    for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange())) {
      if (!Record.isDbgDeclare() || !Record.getAddress())
        continue;
      const DILocalVariable &Source = *Record.getVariable();
      const std::string Line = std::to_string(Source.getLine());
      const std::array<StringRef, 3> Texts = {Source.getName(),
                                              Source.getFilename(), Line};
      Value *Home = Record.getAddress()->stripPointerCasts();
      for (auto [Key, Text] : zip(SourceKeys, Texts)) {
        if (auto *Variable = dyn_cast<AllocaInst>(Home))
          setLabel(*Variable, Key, Text);
        else if (auto *Param = dyn_cast<Argument>(Home))
          Param->addAttr(
              Attribute::get(F.getContext(), ("lanecc." + Key).str(), Text));
      }
    }
  }
}

void lanecc::labelCopy(AllocaInst &Copy, const Argument &Param) {
  for (StringRef Key : SourceKeys)
    if (Attribute Text =
            Param.getAttributes().getAttribute(("lanecc." + Key).str());
        Text.isValid())
      setLabel(Copy, Key, Text.getValueAsString());
}

/// An annotation is a use, which would keep the variable in memory.
static bool takeAnnotations(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    StringRef Text;
    if (!Call || Call->getIntrinsicID() != Intrinsic::var_annotation ||
        !getConstantStringInfo(Call->getArgOperand(1), Text) ||
        parsePlacement(Text) == Placement::Any)
      continue;
    if (AllocaInst *Variable = findAllocaForValue(Call->getArgOperand(0)))
      setLabel(*Variable, "placement", Text);
    Call->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

bool lanecc::prepare(Function &F, FunctionAnalysisManager &,
                     const PassOptions &) {
  labelPrivateVariables(F);
  const bool HadAnnotations = takeAnnotations(F);
  if (processorOf(F).Maker != Vendor::AMD)
    return HadAnnotations;
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  if (!Features.ends_with(NoAllocaPromotion))
    F.addFnAttr(
        "target-features",
        (Features + (Features.empty() ? "" : ",") + NoAllocaPromotion).str());
  return true;
}

/// Starts a remark, at the line that declares it if the debug
/// information is still there. addPlace gives the line otherwise.
template <typename Remark>
static Remark remarkOn(AllocaInst &Variable, StringRef Kind) {
  DiagnosticLocation Where(Variable.getFunction()->getSubprogram());
  for (const DbgVariableRecord *Record : findDVRDeclares(&Variable))
    Where = Record->getDebugLoc();
  Remark Result(PrivateRemarks, Kind, Where, Variable.getParent());
  if (StringRef Name = label(Variable, "name"); !Name.empty())
    Result << "private variable '" << ore::NV("Variable", Name) << "'";
  else
    Result << "a private variable";
  if (auto Size = Variable.getAllocationSize(Variable.getDataLayout()))
    Result << " of " << ore::NV("Bytes", Size->getFixedValue()) << " bytes";
  return Result;
}

static void addPlace(DiagnosticInfoOptimizationBase &Remark,
                     const AllocaInst &Variable) {
  Remark << ore::setExtraArgs() << ore::NV("File", label(Variable, "file"))
         << ore::NV("Line", label(Variable, "line"));
}

void lanecc::remarkMoved(Variables Array, StringRef To) {
  for (AllocaInst *Variable : Array) {
    OptimizationRemarkEmitter(Variable->getFunction(), nullptr).emit([&] {
      auto Remark = remarkOn<OptimizationRemark>(*Variable, "Moved");
      addPlace(Remark << " moves to " << To, *Variable);
      return Remark;
    });
  }
}

bool lanecc::reportPrivateArrays(Function &Kernel, FunctionAnalysisManager &,
                                 const PassOptions &) {
  OptimizationRemarkEmitter Remarks(&Kernel, nullptr);
  if (!Kernel.hasKernelCallingConv() || !Remarks.enabled())
    return false;
  for (Function *F : reachableFrom(Kernel)) {
    for (Instruction &I : instructions(*F)) {
      auto *Variable = dyn_cast<AllocaInst>(&I);
      if (!Variable)
        continue;
      StringRef Reason = label(*Variable, "reason");
      if (Reason.empty())
        Reason = Variable->isStaticAlloca() ? "promotion is turned off"
                                            : "its size is not constant";
      auto Remark = remarkOn<OptimizationRemarkMissed>(*Variable, "InMemory");
      addPlace(Remark << " stays in memory: " << ore::NV("Reason", Reason),
               *Variable);
      Remarks.emit(Remark << ore::NV("Kernel", Kernel.getName()));
    }
  }
  return false;
}
