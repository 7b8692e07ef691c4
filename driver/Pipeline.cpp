//===- Pipeline.cpp - From one source to one target's output --------------===//

#include "driver/Pipeline.h"
#include "backend/Backend.h"
#include "backend/Diagnostics.h"
#include "backend/Isolate.h"
#include "backend/WarmUp.h"
#include "backend/passes/PrivateLabels.h"
#include "base/Checksum.h"
#include "base/DeviceModule.h"
#include "base/Installation.h"
#include "base/Log.h"
#include "codegen/ConstantQueries.h"
#include "codegen/DeadCode.h"
#include "codegen/DeviceLibraries.h"
#include "codegen/FloatCasts.h"
#include "codegen/Kernels.h"
#include "codegen/LaunchBounds.h"
#include "codegen/ManagedVariables.h"
#include "codegen/MathCalls.h"
#include "codegen/Printf.h"
#include "codegen/Recursion.h"
#include "codegen/Volatile.h"
#include "codegen/cpu/Retarget.h"
#include "codegen/ptx/Translate.h"
#include "codegen/ptx/Version.h"
#include "driver/ELFLinker.h"
#include "driver/PTXErrors.h"
#include "driver/PTXLinker.h"
#include "driver/Ptxas.h"
#include "driver/cache/KernelCache.h"
#include "frontend/Frontend.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/TimeProfiler.h"

using namespace lanecc;
using namespace llvm;

static UnitFormat unitFormat(OutputKind Kind, const Target &T) {
  if (Kind == OutputKind::TextIR || Kind == OutputKind::Bitcode)
    return UnitFormat::Bitcode;
  if (T.isNVIDIA() && !T.runsOnCPU())
    return UnitFormat::PTX;
  // Pieces of machine assembly cannot be pasted together, so their IR is
  // joined.
  return Kind == OutputKind::Assembly ? UnitFormat::Bitcode
                                      : UnitFormat::Object;
}

/// Gives nothing of use once it has reported an error.
static std::string finishPTX(std::string PTX, const Target &T,
                             const CompileOptions &Options, Log &Diags) {
  if (Options.Output != OutputKind::MachineImage) {
    checkInlinePTX(PTX, Diags);
    return PTX;
  }
  Expected<Assembly> Built = runPtxas(PTX, T, Options);
  if (Built)
    return std::move(Built->Cubin);
  reportPtxasError(Built.takeError(), PTX, Diags);
  return "";
}

static Expected<std::string> link(MutableArrayRef<std::string> Units,
                                  const Target &T,
                                  const CompileOptions &Options, Backend &Back,
                                  Log &Diags) {
  const TimeTraceScope Scope("link");
  switch (unitFormat(Options.Output, T)) {
  case UnitFormat::Object:
    return T.runsOnCPU() ? linkCPUImage(Units) : linkCodeObject(Units);
  case UnitFormat::PTX:
    return finishPTX(linkPTX(Units), T, Options, Diags);
  case UnitFormat::Bitcode:
    break;
  }

  LLVMContext Context;
  std::unique_ptr<Module> Whole = Backend::join(Units, Context);
  if (Options.Output == OutputKind::Assembly)
    return Back.emitAssembly(*Whole);
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  if (Options.Output == OutputKind::TextIR) {
    Whole->print(OS, nullptr);
    return Bytes;
  }
  WriteBitcodeToFile(*Whole, OS);
  return withChecksum(std::move(Bytes));
}

/// The steps for a module that holds all of a program's device code.
static std::optional<std::string> finish(DeviceModule &Device, const Target &T,
                                         const CompileOptions &Options,
                                         const Toolchain &Tools, WarmUp &Ahead,
                                         Log &Diags) {
  Module &M = *Device.IR;
  allowRecursion(M);
  lowerManagedVariablesOnDevice(M);
  assumeLockStep(M);
  keepVolatileInStep(M);
  defineConstantQueries(M, T);
  lowerPrintf(M, T);
  if (Error Err = linkDeviceLibraries(M, Tools.Install.deviceLibraries(T), T,
                                      Options.Math))
    Diags.error(std::move(Err));
  dropDeadCode(M);
  lowerKernels(Device, T);
  if (Diags.hasFailed())
    return std::nullopt;

  // From here on the module is whole, and each kernel's interface is fixed.
  auto ToCPU = [&](Module &Unit) {
    return retargetToCPU(Unit, T, Tools.Install.cpuLibrary());
  };
  const Target Exact = withRequiredPTXVersion(M, T);
  Ahead.stop();
  Backend Back(Exact, Options, ToCPU, Tools.Threads, Diags);
  std::vector<std::string> Units =
      Back.compile(M, unitFormat(Options.Output, T),
                   openKernelCache(Exact, Options, Tools.Install).get());
  if (Diags.hasFailed()) {
    if (std::optional<StringRef> Missing =
            Tools.Install.missingVendorLibrary(T))
      Diags.stream() << "lanecc: note: some builtins need " << *Missing
                     << ", which this lanecc was built without\n";
    return std::nullopt;
  }

  Expected<std::string> Bytes = link(Units, T, Options, Back, Diags);
  if (!Bytes)
    Diags.error(Bytes.takeError());
  if (Diags.hasFailed())
    return std::nullopt;
  return std::move(*Bytes);
}

static std::optional<std::string> build(Frontend &Front, Language Lang,
                                        const Target &T,
                                        const CompileOptions &Asked,
                                        const Toolchain &Tools, Log &Diags) {
  registerTargets();
  CompileOptions Options = Asked;
  WarmUp Ahead(T, Options, Tools.Threads);
  LLVMContext Context;
  fixNumbering(Context);
  std::optional<DeviceModule> Device = Front.compile(Context);
  if (!Device)
    return std::nullopt;
  Module &M = *Device->IR;
  captureDiagnostics(M, Options, Diags);
  if (borrowsDebugInfo(Options)) {
    for_each(M, labelPrivateVariables);
    StripDebugInfo(M);
  }

  // Dead code goes first, so that it pulls in no library function.
  const bool IsWhole = Options.Output != OutputKind::Relocatable;
  if (IsWhole)
    internalize(M);
  dropDeadCode(M);

  for (const TimeTraceScope Scope("lowerFloatCasts"); Function &F : M) {
    if (Lang == Language::CUDA)
      lowerFloatCasts(F, T);
    limitRegisters(F, T, Options.MaxRegisters.value_or(0));
  }
  // IR that lanecc wrote has been through the next steps: it has no kernel left
  // to lower, and its intrinsics are the ones that the libraries chose.
  MathOptions &Math = Options.Math;
  Math.ExactSqrt |= !Math.ApproximateSqrt && !isOpenCL(M);
  if (!IsWhole || !Device->Kernels.empty())
    lowerMathIntrinsics(M, T, Math);
  translateInlinePTX(M, T);
  if (Diags.hasFailed())
    return std::nullopt;
  return IsWhole ? finish(*Device, T, Options, Tools, Ahead, Diags)
                 : writeRelocatable(*Device, Options);
}

std::optional<Output> lanecc::compile(const Source &Input, const Target &T,
                                      const CompileOptions &Options,
                                      const Toolchain &Tools, Log &Diags) {
  const TimeTraceScope Scope("compile",
                             [&] { return Input.Path + " for " + T.name(); });
  Log Attempt(Diags.usesColor());
  Frontend Front(Input, T, Options, Tools.Install, Attempt);
  std::optional<std::string> Bytes =
      Options.Output == OutputKind::Preprocessed
          ? Front.preprocess()
          : build(Front, Input.Lang, T, Options, Tools, Attempt);

  // Carrying lines through the optimiser would slow every compile, so only one
  // that has failed for want of them is run again with them.
  if (Attempt.isLineMissing() && Options.Debug == DebugInfo::None &&
      Input.Lang != Language::IR) {
    CompileOptions WithLines = Options;
    WithLines.Debug = unitFormat(Options.Output, T) == UnitFormat::PTX
                          ? DebugInfo::Lines
                          : DebugInfo::LocationsOnly;
    if (Log Second(Diags.usesColor());
        !compile(Input, T, WithLines, Tools, Second)) {
      Diags.append(Second);
      return std::nullopt;
    }
  }

  std::vector<PrivateVariable> InMemory = std::exchange(Attempt.InMemory, {});
  for (PrivateVariable &Variable : InMemory)
    Variable.Target = T.name();
  Diags.append(Attempt);
  if (!Bytes)
    return std::nullopt;
  return Output{std::move(*Bytes), Front.dependencies(), std::move(InMemory),
                Front.loweredNames()};
}

std::optional<Output> lanecc::linkAndCompile(ArrayRef<Relocatable> Inputs,
                                             const Target &T,
                                             const CompileOptions &Asked,
                                             const Toolchain &Tools,
                                             Log &Diags) {
  const TimeTraceScope Scope("linkAndCompile", T.name());
  CompileOptions Options = Asked;
  WarmUp Ahead(T, Options, Tools.Threads);
  LLVMContext Context;
  fixNumbering(Context);
  RelocatableLinker Linker(Context, Diags);
  std::optional<DeviceModule> Device = Linker.link(Inputs, Options);
  if (!Device)
    return std::nullopt;
  internalize(*Device->IR);
  dropDeadCode(*Device->IR);
  std::optional<std::string> Bytes =
      finish(*Device, T, Options, Tools, Ahead, Diags);
  if (!Bytes) {
    Linker.explainUndefinedSymbols();
    return std::nullopt;
  }
  return Output{std::move(*Bytes), {}, {}};
}
