//===- LongBlocks.h - Bounds passes that are quadratic in a block ---------===//

#ifndef LANECC_BACKEND_LONGBLOCKS_H
#define LANECC_BACKEND_LONGBLOCKS_H

namespace llvm {
class Pass;
} // namespace llvm

namespace lanecc {

inline constexpr unsigned LongBlock = 2048;

/// The pass that runs between these two sees no more than LongBlock
/// instructions at a time.
struct Bracket {
  llvm::Pass *Open, *Close;
};

/// For a pass on IR: cuts long blocks, and joins them again unless they are
/// very long.
Bracket cutLongBlocks();

/// For a scheduler that runs after register allocation.
Bracket cutSchedulingRegions();

} // namespace lanecc

#endif // LANECC_BACKEND_LONGBLOCKS_H
