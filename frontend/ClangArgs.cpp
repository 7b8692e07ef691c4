//===- ClangArgs.cpp - The command line of Clang's front end --------------===//

#include "frontend/ClangArgs.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "base/Target.h"
#include "frontend/Dialect.h"
#include "frontend/HostDriver.h"
#include "frontend/OpenCLFeatures.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace lanecc;
using namespace llvm;

using ArgList = std::vector<std::string>;

static void add(ArgList &Args, std::initializer_list<std::string> More) {
  append_range(Args, More);
}

static void addTarget(ArgList &Args, const Target &T) {
  add(Args,
      {"-triple", T.triple().str(), "-target-cpu", T.processor().Name.str()});
  for (const std::string &Feature : T.features())
    add(Args, {"-target-feature", Feature});
  if (T.isAMD())
    add(Args, {"-mcode-object-version=5", "-fvisibility=hidden",
               "-fapply-global-visibility-to-externs"});
}

static void addDebugInfo(ArgList &Args, const Target &T,
                         const CompileOptions &Options) {
  if (borrowsDebugInfo(Options))
    add(Args, {"-debug-info-kind=constructor", "-fdebug-compilation-dir=."});
  if (Options.Debug == DebugInfo::None)
    return;
  add(Args, {"-fdebug-compilation-dir=."});
  if (Options.Debug == DebugInfo::LocationsOnly) {
    // Asking for remarks is the one way to ask Clang for bare locations.
    add(Args, {"-Rpass=^$"});
    return;
  }
  StringRef Kind =
      Options.Debug == DebugInfo::Full ? "constructor" : "line-tables-only";
  // ptxas refuses DWARF in code that it is to optimise.
  if (T.isNVIDIA() && (Options.OptLevel || Options.Debug == DebugInfo::Lines))
    Kind = "line-directives-only";
  add(Args, {("-debug-info-kind=" + Kind).str(),
             T.isNVIDIA() ? "-dwarf-version=2" : "-dwarf-version=5"});
}

static void addOpenCL(ArgList &Args, const Target &T,
                      const Installation &Install) {
  add(Args, {"-x", "cl", "-finclude-default-header",
             "-fdeclare-opencl-builtins", "-cl-kernel-arg-info",
             "-ffp-contract=on", "-Wno-error=incompatible-pointer-types"});
  append_range(Args, openCLFeatureArgs(T, Install));
}

/// libstdc++ and the C library. Both sides of a CUDA source must see
/// the same ones, and no toolkit that the user has not named.
static void addHostHeaders(ArgList &Args, const Installation &Install) {
  if (const HostGCC &GCC = hostGCC(); !GCC.Folder.empty())
    add(Args, {"-internal-isystem", GCC.Headers, "-internal-isystem",
               GCC.TargetHeaders});
  add(Args, {"-internal-isystem", Install.clangResources() + "/include"});
  if (!holdsToolkitHeaders("/usr/local/include"))
    add(Args, {"-internal-isystem", "/usr/local/include"});
  add(Args, {"-internal-externc-isystem", "/usr/include/" LANECC_HOST_MULTIARCH,
             "-internal-externc-isystem", "/usr/include"});
}

/// What C and C++ sources get too, as they do from nvcc.
static void addCUDAHeaders(ArgList &Args, const CompileOptions &Options,
                           const Installation &Install) {
  if (const std::optional<CUDAToolkit> &Toolkit = Options.Toolkit)
    add(Args, {"-internal-isystem", Toolkit->Root + "/include",
               "-internal-isystem", Toolkit->Root + "/include/cccl"});
  else
    add(Args, {"-internal-isystem", Install.cudaHeaders()});
  addHostHeaders(Args, Install);
}

/// What the host and the device have in common.
static void addCUDA(ArgList &Args, const CompileOptions &Options,
                    const Installation &Install) {
  add(Args, {"-x", "cuda", "-std=c++17"});
  if (const std::optional<CUDAToolkit> &Toolkit = Options.Toolkit)
    add(Args,
        {formatv("-target-sdk-version={0}.{1}", Toolkit->Major, Toolkit->Minor),
         "-internal-isystem",
         Install.clangResources() + "/include/cuda_wrappers", "-include",
         Install.cudaHeaders() + "/__lanecc_max_align.h", "-include",
         "__clang_cuda_runtime_wrapper.h", "-include",
         Install.cudaHeaders() + "/__lanecc_no_managed.h"});
  else
    add(Args, {"-target-sdk-version=12.0", "-D__CUDACC__", "-include",
               Install.cudaHeaders() + (Options.Predeclared == Builtins::NVCC
                                            ? "/__lanecc_prelude.h"
                                            : "/__lanecc_rtc_prelude.h")});
  if (Options.Predeclared == Builtins::HIPRTC)
    add(Args,
        {"-internal-isystem", Install.cudaHeaders() + "/hiprtc", "-include",
         Install.cudaHeaders() + "/hiprtc/hip/hip_runtime.h"});
  if (Options.Debug == DebugInfo::Full && !Options.OptLevel)
    add(Args, {"-D__CUDACC_DEBUG__"});
  if (!Options.SourceID.empty())
    add(Args, {"-fgpu-rdc", "-cuid=" + Options.SourceID});
  if (!Options.SourceID.empty() && !Options.Toolkit)
    add(Args, {"-D__CUDACC_RDC__"});
  append_range(Args, nvccDialectArgs());
  addCUDAHeaders(Args, Options, Install);
}

static void addCUDADevice(ArgList &Args, const Target &T,
                          const CompileOptions &Options) {
  // Or else -G would turn libstdc++'s assertions on, even under -DNDEBUG.
  add(Args, {"-D_GLIBCXX_NO_ASSERTIONS"});
  add(Args,
      {"-fcuda-is-device", "-aux-triple", CPUTriple.str(), "-fcxx-exceptions",
       "-fexceptions", "-relaxed-aliasing", "-fno-strict-float-cast-overflow",
       "-ffp-contract=fast-honor-pragmas"});
  // A CUDA atomic may act on managed memory, which AMD calls fine-grained.
  if (T.isAMD())
    add(Args, {"-U__CUDA_ARCH__", "-D__CUDA_ARCH__=750",
               "-fatomic-fine-grained-memory"});
  if (T.isAMD() && Options.RemoteAtomics)
    add(Args, {"-fatomic-remote-memory"});
}

/// Makefiles name a toolkit's headers, which must not hide ours.
static void searchToolkitsLast(ArgList &Args) {
  for (auto [Flag, Next] : zip(Args, drop_begin(Args))) {
    if (is_contained({"-I", "-isystem", "-cxx-isystem"}, Flag)) {
      if (holdsToolkitHeaders(Next))
        Flag = "-idirafter";
    } else if (Flag.starts_with("-I") && holdsToolkitHeaders(Flag.substr(2))) {
      Flag.replace(0, 2, "-idirafter");
    }
  }
}

ArgList lanecc::clangArgs(const Source &Input, const Target &T,
                          const CompileOptions &Options,
                          const Installation &Install) {
  ArgList Args = {"clang", "-cc1"};
  add(Args, {Options.Output == OutputKind::Preprocessed ? "-E" : "-emit-llvm",
             "-O" + utostr(Options.OptLevel), "-disable-O0-optnone",
             "-discard-value-names", "-fno-ident", "-fgnuc-version=4.2.1",
             "-fno-threadsafe-statics", "-ferror-limit", "19",
             "-Werror=unknown-warning-option", "-Werror=atomic-alignment",
             "-main-file-name", sys::path::filename(Input.Path).str(),
             "-nostdsysteminc", "-resource-dir", Install.clangResources(),
             "-D__LANECC__", "-internal-isystem", Install.publicHeaders()});
  addTarget(Args, T);
  addDebugInfo(Args, T, Options);
  if (Input.Lang == Language::OpenCL) {
    addOpenCL(Args, T, Install);
  } else {
    addCUDA(Args, Options, Install);
    addCUDADevice(Args, T, Options);
    append_range(Args, hostFlagsForDevice(Input, Options, Install));
  }
  if (Options.Math.FlushDenormals)
    add(Args, {"-fdenormal-fp-math-f32=preserve-sign"});
  // Clang's driver, rather than its front end, derives these from -cl-* flags.
  if (Options.Math.FiniteOnly)
    add(Args, {"-menable-no-infs", "-menable-no-nans"});
  append_range(Args, Options.FrontendArgs);
  append_range(Args, Options.DeviceArgs);
  Args.push_back(Input.Path);
  searchToolkitsLast(Args);
  return Args;
}

std::optional<ArgList> lanecc::hostClangArgs(const Source &Input,
                                             const CompileOptions &Options,
                                             const Installation &Install,
                                             Log &Diags) {
  std::optional<ArgList> Args =
      hostCompileCommand(Input, Options, Install, Diags);
  if (!Args)
    return std::nullopt;
  add(*Args, {"-D__LANECC__", "-internal-isystem", Install.publicHeaders()});
  if (Input.Lang == Language::CUDA) {
    addCUDA(*Args, Options, Install);
    // Without some file to embed, Clang would register no kernel.
    add(*Args, {"-aux-triple", "nvptx64-nvidia-cuda",
                "-fcuda-include-gpubinary", "/dev/null"});
  } else {
    addCUDAHeaders(*Args, Options, Install);
  }
  for (StringRef Arg : Options.FrontendArgs)
    if (!Arg.starts_with("-std=") ||
        Arg.contains("++") == (Input.Lang != Language::C))
      Args->emplace_back(Arg);
  Args->push_back(Input.Path);
  searchToolkitsLast(*Args);
  return Args;
}
