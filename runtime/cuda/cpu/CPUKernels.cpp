//===- CPUKernels.cpp - The CPU's images and launches ---------------------===//

#include "runtime/cpu/CPUProgram.h"
#include "runtime/cpu/Scheduler.h"
#include "runtime/cuda/Attributes.h"
#include "runtime/cuda/Runtime.h"
#include "runtime/cuda/cpu/CPUContext.h"
#include <cstring>

using namespace lanecc;
using namespace lanecc::cudart;

namespace {

class CPUFunction final : public Function {
public:
  CPUFunction(CPUContext &Owner, cpu::CPUProgram &Image,
              const KernelInfo &Kernel, const cpu::Entry &Code)
      : Function(Kernel), Owner(Owner), Image(Image), Code(Code) {
    Fixed.sharedSizeBytes = Code.StaticSharedBytes;
    Fixed.maxThreadsPerBlock = Kernel.GroupSizeLimit;
    // Programs divide by this. It is the most that does not limit a block.
    Fixed.numRegs = 64;
    Fixed.ptxVersion = Fixed.binaryVersion = ModelVersion;
  }

  cudaError_t launch(const LaunchShape &Shape, void **Args,
                     cudaStream_t Stream) override;

  cudaError_t residentBlocks(int *Out, int, size_t) override {
    return give(Out, 1);
  }

private:
  CPUContext &Owner;
  cpu::CPUProgram &Image;
  const cpu::Entry &Code;
};

class CPUImage final : public LoadedImage {
public:
  CPUImage(CPUContext &Owner, std::unique_ptr<Program> Loaded)
      : Owner(Owner), Image(static_cast<cpu::CPUProgram *>(Loaded.release())) {}

  cudaError_t findFunction(std::unique_ptr<Function> &Out,
                           const KernelInfo &Kernel) override {
    Result<const cpu::Entry *> Code = Image->findEntry(Kernel);
    if (!Code) {
      explain(Code.failure().Message);
      return cudaErrorInvalidDeviceFunction;
    }
    Out = std::make_unique<CPUFunction>(Owner, *Image, Kernel, **Code);
    return cudaSuccess;
  }

  void *findVariable(const char *Name, size_t Bytes) override {
    return Image->findVariable(Name, Bytes);
  }

private:
  CPUContext &Owner;
  std::unique_ptr<cpu::CPUProgram> Image;
};

} // namespace

static Argument argumentAt(const void *Value, const ArgInfo &Arg) {
  if (Arg.Kind == ArgKind::Value)
    return std::string(static_cast<const char *>(Value), Arg.Size);
  DeviceAddress Address{};
  std::memcpy(&Address, Value, sizeof(Address));
  return Address;
}

/// What NVIDIA gives for the fault that \p Message describes.
static cudaError_t classify(std::string_view Message) {
  const std::string_view Reason = Message.substr(Message.find("' failed: "));
  if (Reason.contains("assertion"))
    return cudaErrorAssert;
  if (Reason.contains("memory"))
    return cudaErrorIllegalAddress;
  return cudaErrorLaunchFailure;
}

cudaError_t CPUFunction::launch(const LaunchShape &Shape, void **Args,
                                cudaStream_t Stream) {
  const auto &[Grid, Block, SharedBytes, IsCooperative] = Shape;
  Launch L;
  L.Dimensions = 3;
  L.GlobalSize = {uint64_t(Grid.x) * Block.x, uint64_t(Grid.y) * Block.y,
                  uint64_t(Grid.z) * Block.z};
  L.LocalSize = {Block.x, Block.y, Block.z};
  L.SharedBytes = SharedBytes;
  L.Args.reserve(Kernel.Args.size());
  for (const ArgInfo &Arg : Kernel.Args)
    L.Args.push_back(argumentAt(*Args++, Arg));

  Result<cpu::Dispatch> Planned =
      cpu::Dispatch::plan(Code, Kernel, std::move(L));
  if (!Planned) {
    explain(Planned.failure().Message);
    return cudaErrorInvalidConfiguration;
  }
  Planned->IsCooperative = IsCooperative;
  return Owner.submit(Stream, Queues::Kernels,
                      [this, Work = std::move(*Planned)] {
                        Result<> Outcome = Image.run(Work);
                        if (Outcome)
                          return cudaSuccess;
                        explain(Outcome.failure().Message);
                        return classify(Outcome.failure().Message);
                      });
}

cudaError_t CPUContext::load(std::unique_ptr<LoadedImage> &Out,
                             std::string_view Image, std::string &Reason) {
  Result<std::unique_ptr<Program>> Loaded = CPU->load(Image);
  if (!Loaded) {
    Reason = Loaded.failure().Message;
    return cudaErrorInvalidKernelImage;
  }
  Out = std::make_unique<CPUImage>(*this, std::move(*Loaded));
  return cudaSuccess;
}
