//===- WarmUp.cpp - Readies the back end while the front end runs ---------===//

#include "backend/WarmUp.h"
#include "abi/SignalStack.h"
#include "backend/Emit.h"
#include "backend/Optimize.h"
#include "base/Options.h"
#include "base/Trace.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"
#include <sched.h>
#include <thread>

using namespace lanecc;
using namespace llvm;

/// A scheduler may start a thread on the core of the one that woke it, and
/// leave it there for longer than a warm-up takes.
static void moveOffCore(int Core) {
  cpu_set_t Allowed;
  if (Core < 0 || sched_getaffinity(0, sizeof(Allowed), &Allowed))
    return;
  cpu_set_t Others = Allowed;
  CPU_CLR(Core, &Others);
  sched_setaffinity(0, sizeof(Others), &Others);
  sched_setaffinity(0, sizeof(Allowed), &Allowed);
}

static void compileEmptyKernel(PooledMachine &Machine) {
  const TimeTraceScope Scope("warmUp");
  LLVMContext Context;
  Module M("", Context);
  M.setTargetTriple(Machine.Target->getTargetTriple());
  M.setDataLayout(Machine.Target->createDataLayout());
  IRBuilder<> B(Context);
  Function *Kernel = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                      GlobalValue::ExternalLinkage, "empty", M);
  const bool IsAMD = M.getTargetTriple().isAMDGCN();
  Kernel->setCallingConv(IsAMD ? CallingConv::AMDGPU_KERNEL
                               : CallingConv::PTX_Kernel);
  Kernel->addFnAttr("target-cpu", Machine.Spec.Processor);
  if (!Machine.Spec.Features.empty())
    Kernel->addFnAttr("target-features", Machine.Spec.Features);
  B.SetInsertPoint(BasicBlock::Create(Context, "", Kernel));
  B.CreateRetVoid();
  optimize(M, *Machine.Target, PassOptions());
  IsAMD ? emitObject(M, Machine) : emitAssembly(M, Machine);
}

WarmUp::WarmUp(const Target &T, const CompileOptions &Options,
               ThreadPoolInterface &Threads)
    : Machines(MachineSpec::forGPU(T, Options.OptLevel)), Group(Threads) {
  // The largest kernels start first, so the others' machines matter less.
  constexpr size_t Enough = 2;
  if (Threads.getMaxConcurrency() == 1 ||
      Options.Output == OutputKind::Relocatable || Machines.countIdle())
    return;
  Group.async([this, Busy = sched_getcpu()] {
    ensureSignalStack();
    const TracedThread Traced;
    if (IsWanted)
      moveOffCore(Busy);
    for (size_t Made = 0; IsWanted && Made != Enough; ++Made)
      compileEmptyKernel(*Machines.borrowNew());
  });
  // The thread may need this core in order to leave it.
  std::this_thread::yield();
}

void WarmUp::stop() {
  IsWanted = false;
  if (!Machines.countIdle())
    Group.wait();
}
