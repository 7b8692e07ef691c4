//===- WarmUp.h - Readies the back end while the front end runs -----------===//

#ifndef LANECC_BACKEND_WARMUP_H
#define LANECC_BACKEND_WARMUP_H

#include "backend/Machine.h"
#include "llvm/Support/ThreadPool.h"
#include <atomic>

namespace lanecc {

struct CompileOptions;

/// A machine's first kernel costs milliseconds more than its others, in tables
/// and page faults. While this lives, a thread with nothing better to do pays
/// that, by compiling an empty kernel. It changes no output.
class WarmUp {
public:
  WarmUp(const Target &T, const CompileOptions &Options,
         llvm::ThreadPoolInterface &Threads);
  ~WarmUp() { IsWanted = false; }

  /// Starts on no further machine. Waits for the first, which is nearer to
  /// being ready than a new one would be.
  void stop();

private:
  MachinePool Machines;
  std::atomic<bool> IsWanted = true;
  llvm::ThreadPoolTaskGroup Group;
};

} // namespace lanecc

#endif // LANECC_BACKEND_WARMUP_H
