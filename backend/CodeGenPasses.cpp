//===- CodeGenPasses.cpp - The passes of LLVM's code generators -----------===//

#include "backend/CodeGenPasses.h"
#include "backend/LongBlocks.h"
#include "backend/Rematerialize.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/PassInfo.h"
#include "llvm/Transforms/Scalar.h"

using namespace lanecc;
using namespace llvm;

namespace {

struct RematerializePass final : FunctionPass {
  RematerializePass() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override { return rematerialize(F); }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesCFG();
  }

  static inline char ID;
};

enum Vendors : uint8_t { AMD = 1, NVIDIA = 2, Both = AMD | NVIDIA };

struct DroppedPass {
  StringLiteral Name;
  Vendors For;
  /// Which of a pass's runs, from 1. Zero is all of them.
  unsigned Run = 0;
  /// The pass stays unless a function has this many instructions.
  unsigned Length = 0;
  /// Likewise for basic blocks.
  unsigned Blocks = 0;
};

/// No pass here is needed for correct code.
constexpr DroppedPass DroppedPasses[] = {
    // The optimiser has run GVN, and EarlyCSE cleans up what has been added.
    {"gvn", Both},
    // These look for what kernels do not have: calls into a C library,
    // garbage collection, hardening, instrumentation, and options that we never
    // set.
    {"mergeicmps", Both},
    {"expand-memcmp", Both},
    {"partially-inline-libcalls", Both},
    {"replace-with-veclib", Both},
    {"post-inline-ee-instrument", Both},
    {"objc-arc-contract", Both},
    {"safe-stack", Both},
    {"fentry-insert", Both},
    {"xray-instrumentation", Both},
    {"machine-sanmd", Both},
    {"stack-frame-layout", Both},
    {"gc-lowering", Both},
    {"shadow-stack-gc-lowering", Both},
    {"fixup-statepoint-caller-saved", Both},
    {"amdgpu-sw-lower-lds", AMD},
    {"amdgpu-preload-kernel-arguments", AMD},
    {"amdgpu-promote-alloca", AMD},
    // These take time and leave real kernels no better.
    {"nary-reassociate", Both},
    {"early-machinelicm", AMD, 2},
    {"machine-cse", AMD, 2},
    {"machinelicm", AMD},
    {"machine-cp", AMD},
    {"early-cse", AMD},
    {"dead-mi-elimination", AMD, 1},
    {"dead-mi-elimination", AMD, 2},
    {"shrink-wrap", AMD},
    {"consthoist", Both},
    // ptxas does these again, and the first two would undo the rematerialising.
    {"early-machinelicm", NVIDIA},
    {"machine-cse", NVIDIA},
    {"machine-scheduler", NVIDIA},
    {"peephole-opt", NVIDIA},
    {"slsr", NVIDIA},
    // Their time grows with the square of a function's length.
    {.Name = "slsr", .For = AMD, .Length = 2'000},
    {.Name = "codegenprepare", .For = Both, .Length = 20'000},
    // Its time is a function's length times its number of branches.
    {.Name = "si-optimize-exec-masking", .For = AMD, .Blocks = 2'000},
};

} // namespace

ModuleSize::ModuleSize(const Module &M) {
  for (const Function &F : M) {
    Longest = std::max(Longest, F.getInstructionCount());
    MostBlocks = std::max(MostBlocks, F.size());
  }
}

static bool reachesLimits(ModuleSize Size, const DroppedPass &Row) {
  return Size.Longest >= Row.Length && Size.MostBlocks >= Row.Blocks;
}

CodeGenPassManager::CodeGenPassManager(const Module &M)
    : Target(M.getTargetTriple()), Size(M) {}

bool CodeGenPassManager::isUsualFor(const Module &M) {
  const ModuleSize Size(M);
  return Size.Longest <= LongBlock &&
         none_of(DroppedPasses, [&](const DroppedPass &Row) {
           return (Row.Length || Row.Blocks) && reachesLimits(Size, Row);
         });
}

void CodeGenPassManager::add(Pass *P) {
  const PassInfo *Info = Pass::lookupPassInfo(P->getPassID());
  if (!Info || !Target.isGPU())
    return PassManager::add(P);

  const StringRef Name = Info->getPassArgument();
  const Vendors Vendor = Target.isNVPTX() ? NVIDIA : AMD;
  const unsigned Run = ++TimesAdded[Name];
  auto Matches = [&](const DroppedPass &Row) {
    return Row.Name == Name && (Row.For & Vendor) &&
           (!Row.Run || Row.Run == Run) && reachesLimits(Size, Row);
  };
  auto AddBetween = [&](Bracket Around) {
    for (Pass *Each : {Around.Open, P, Around.Close})
      PassManager::add(Each);
  };
  if (any_of(DroppedPasses, Matches)) {
    delete P;
  } else if (Name == "load-store-vectorizer" && Size.Longest > LongBlock) {
    AddBetween(cutLongBlocks());
  } else if (Name == "postmisched" && Size.Longest > LongBlock) {
    AddBetween(cutSchedulingRegions());
  } else {
    PassManager::add(P);
  }

  // The last GVN leaves its place to an EarlyCSE.
  if (Name == "gvn" && Run > 1)
    PassManager::add(createEarlyCSEPass());
  if (Name == "codegenprepare" && Vendor == NVIDIA)
    PassManager::add(new RematerializePass);
}
