//===- Joins.cpp - Where lanes that have parted come together -------------===//

#include "backend/warps/Joins.h"
#include "backend/warps/Sites.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/DominanceFrontier.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"

using namespace lanecc;
using namespace llvm;

JoinMap lanecc::findJoins(Function &F) {
  BlockList Returning;
  for (BasicBlock &Block : F)
    if (isa<ReturnInst>(Block.getTerminator()))
      Returning.insert(&Block);
  for (size_t I = 0; I != Returning.size(); ++I)
    Returning.insert_range(predecessors(Returning[I]));

  // LLVM builds a tree only for the real edges, so these are led aside for it.
  auto Returns = [&](BasicBlock *Block) { return Returning.contains(Block); };
  SmallVector<std::pair<Use *, BasicBlock *>> Hidden;
  for (BasicBlock *Block : Returning)
    for (Use &Edge : Block->getTerminator()->operands())
      if (auto *To = dyn_cast<BasicBlock>(Edge); To && !Returns(To)) {
        Hidden.emplace_back(&Edge, To);
        Edge.set(*find_if(successors(Block), Returns));
      }
  const PostDominatorTree Tree(F);
  for (auto [Edge, To] : Hidden)
    Edge->set(To);

  JoinMap Joins;
  for (BasicBlock &Block : F)
    Joins[&Block] = Tree[&Block]->getIDom()->getBlock();
  return Joins;
}

/// A block comes after those that lead to it. A loop's blocks lie together, and
/// its header is the last, so that each trip waits for the one before.
static void sortForRunning(SmallVectorImpl<BasicBlock *> &Blocks, Function &F,
                           const LoopInfo &Loops) {
  DenseMap<const BasicBlock *, size_t> Numbers;
  for (const BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    Numbers.try_emplace(Block, Numbers.size());
  auto Key = [&](const BasicBlock *Block) {
    SmallVector<size_t> Path = {Loops.isLoopHeader(Block) ? SIZE_MAX
                                                          : Numbers[Block]};
    for (const Loop *L = Loops.getLoopFor(Block); L; L = L->getParentLoop())
      Path.insert(Path.begin(), Numbers[L->getHeader()]);
    return Path;
  };
  std::ranges::sort(Blocks, std::less(), Key);
}

/// LLVM 22's IDFCalculator does not compile with the library of GCC 16.
static BlockList iteratedFrontier(const SmallPtrSetImpl<BasicBlock *> &Starts,
                                  DominatorTree &Tree) {
  DominanceFrontier Frontiers;
  Frontiers.analyze(Tree);
  BlockList Reached;
  auto Extend = [&](BasicBlock *Block) {
    if (auto Found = Frontiers.find(Block); Found != Frontiers.end())
      Reached.insert_range(Found->second);
  };
  for_each(Starts, Extend);
  for (size_t I = 0; I != Reached.size(); ++I)
    Extend(Reached[I]);
  return Reached;
}

SmallVector<BasicBlock *> lanecc::listStops(const Fork &Code,
                                            DominatorTree &Tree,
                                            const LoopInfo &Loops) {
  SmallPtrSet<BasicBlock *, 16> Stops;
  for (BasicBlock *Block : Code.Sides)
    if (WarpSite::in(*Block))
      Stops.insert(Block);
  SmallPtrSet<BasicBlock *, 16> Starts = Stops;
  for (Instruction *Branch : Code.Branches)
    Starts.insert(Branch->getParent());

  // Lanes leave such a loop in different turns.
  SmallPtrSet<const Loop *, 4> Broken;
  SmallVector<BasicBlock *> Exits;
  for (const BasicBlock *Block : Starts)
    for (const Loop *L = Loops.getLoopFor(Block); L && Broken.insert(L).second;
         L = L->getParentLoop())
      L->getExitBlocks(Exits);
  Starts.insert_range(Exits);
  Stops.insert_range(Exits);

  Stops.insert_range(iteratedFrontier(Starts, Tree));

  SmallVector<BasicBlock *> Sorted(make_filter_range(
      Code.Sides, [&](BasicBlock *Block) { return Stops.contains(Block); }));
  sortForRunning(Sorted, *Tree.getRoot()->getParent(), Loops);
  return Sorted;
}
