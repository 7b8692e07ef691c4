//===- Machine.h - LLVM's target machines ---------------------------------===//

#ifndef LANECC_BACKEND_MACHINE_H
#define LANECC_BACKEND_MACHINE_H

#include "base/Target.h"
#include <memory>

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace lanecc {

class CodeGenerator;

/// Makes the back ends, and their passes, known to LLVM. That is not safe while
/// another thread looks a target up, so the first call registers them all.
void registerTargets();

/// What LLVM needs to make a target machine.
struct MachineSpec {
  /// These register the targets.
  static MachineSpec forGPU(const Target &T, unsigned OptLevel);
  static MachineSpec forCPU(unsigned OptLevel);

  std::string Triple, Processor, Features;
  unsigned OptLevel;

  bool operator==(const MachineSpec &) const = default;
};

/// A target machine, and what it keeps from one module for the next.
struct PooledMachine {
  explicit PooledMachine(MachineSpec Spec);
  ~PooledMachine();

  MachineSpec Spec;
  std::unique_ptr<llvm::TargetMachine> Target;
  /// Null until there is one that can run again.
  std::unique_ptr<CodeGenerator> Generator;
  unsigned Uses = 0;
};

/// A machine takes milliseconds to warm up and serves one thread at a time, so
/// threads borrow them from here. All pools share the idle ones, which outlive
/// a compile.
class MachinePool {
  struct GiveBack {
    void operator()(PooledMachine *Machine) const;
  };

public:
  using Lease = std::unique_ptr<PooledMachine, GiveBack>;

  explicit MachinePool(MachineSpec Spec) : Spec(std::move(Spec)) {}

  Lease borrow() const;
  /// Adds a machine, even if some are idle.
  Lease borrowNew() const;
  size_t countIdle() const;

private:
  MachineSpec Spec;
};

} // namespace lanecc

#endif // LANECC_BACKEND_MACHINE_H
