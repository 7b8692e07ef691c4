//===- Machine.cpp - LLVM's target machines -------------------------------===//

#include "backend/Machine.h"
#include "backend/CodeGenerator.h"
#include "backend/passes/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/Threading.h"
#include "llvm/Target/TargetMachine.h"
#include <deque>
#include <mutex>

using namespace lanecc;

#define LANECC_REGISTER(Name)                                                  \
  LLVMInitialize##Name##TargetInfo();                                          \
  LLVMInitialize##Name##Target();                                              \
  LLVMInitialize##Name##TargetMC();                                            \
  LLVMInitialize##Name##AsmPrinter()

void lanecc::registerTargets() {
  static std::once_flag Once;
  std::call_once(Once, [] {
    LANECC_REGISTER(AMDGPU);
    LANECC_REGISTER(NVPTX);
    LANECC_REGISTER(X86);
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeX86AsmParser();
  });
}

MachineSpec MachineSpec::forGPU(const Target &T, unsigned OptLevel) {
  registerTargets();
  // Functions that list the same features share the machine's own subtarget.
  std::vector<std::string> Features = T.features();
  if (T.isAMD())
    Features.emplace_back(NoAllocaPromotion);
  return {T.triple().str(), T.processor().Name.str(), llvm::join(Features, ","),
          OptLevel};
}

MachineSpec MachineSpec::forCPU(unsigned OptLevel) {
  registerTargets();
  return {CPUTriple.str(), "x86-64-v3", "", OptLevel};
}

PooledMachine::PooledMachine(MachineSpec Wanted) : Spec(std::move(Wanted)) {
  const llvm::Triple Triple(Spec.Triple);
  std::string Error;
  const llvm::Target *Backend =
      llvm::TargetRegistry::lookupTarget(Triple, Error);
  assert(Backend && "the target is not registered");
  Target.reset(Backend->createTargetMachine(
      Triple, Spec.Processor, Spec.Features, llvm::TargetOptions(),
      llvm::Reloc::PIC_, std::nullopt,
      static_cast<llvm::CodeGenOptLevel>(Spec.OptLevel)));
}

PooledMachine::~PooledMachine() = default;

static std::mutex Lock;
/// The oldest comes first.
static std::deque<std::unique_ptr<PooledMachine>> Idle;

MachinePool::Lease MachinePool::borrow() const {
  {
    const std::lock_guard Guard(Lock);
    auto Found = std::ranges::find(Idle.rbegin(), Idle.rend(), Spec,
                                   &PooledMachine::Spec);
    if (Found != Idle.rend()) {
      Lease Machine(Found->release());
      Idle.erase(std::prev(Found.base()));
      return Machine;
    }
  }
  return borrowNew();
}

MachinePool::Lease MachinePool::borrowNew() const {
  return Lease(new PooledMachine(Spec));
}

size_t MachinePool::countIdle() const {
  const std::lock_guard Guard(Lock);
  return std::ranges::count(Idle, Spec, &PooledMachine::Spec);
}

void MachinePool::GiveBack::operator()(PooledMachine *Machine) const {
  // A machine keeps some of the names that it has seen, so it cannot serve for
  // ever.
  constexpr unsigned MaxUses = 256;
  static const size_t MaxIdle =
      8 + llvm::hardware_concurrency().compute_thread_count();
  std::unique_ptr<PooledMachine> Done(Machine);
  if (++Done->Uses == MaxUses)
    return;
  const std::lock_guard Guard(Lock);
  Idle.push_back(std::move(Done));
  if (Idle.size() > MaxIdle) {
    Done = std::move(Idle.front());
    Idle.pop_front();
  }
}
