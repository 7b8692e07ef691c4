//===- HostDriver.cpp - Asks Clang's driver about the host ----------------===//

#include "frontend/HostDriver.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "base/Log.h"
#include "base/Target.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

using namespace clang;
using namespace lanecc;

using Words = std::vector<std::string>;

/// The arguments of the one job that the user's flags and \p Request come to,
/// less its output.
static std::optional<Words> askDriver(ArrayRef<std::string> Request,
                                      const CompileOptions &Options,
                                      const Installation &Install, Log &Diags) {
  if (!requireHostGCC(Diags))
    return std::nullopt;
  DiagnosticOptions Style;
  TextDiagnosticPrinter Printer(Diags.stream(), Style);
  Printer.setPrefix("lanecc");
  DiagnosticsEngine Engine(DiagnosticIDs::create(), Style, &Printer,
                           /*ShouldOwnClient=*/false);
  driver::Driver Clang("/usr/bin/clang++", CPUTriple, Engine);
  Clang.setCheckInputsExist(false);

  const std::string Resources = Install.clangResources();
  const std::string GCC = "--gcc-install-dir=" + hostGCC().Folder;
  SmallVector<const char *> Args = {
      "clang++", "--no-default-config", "-Qunused-arguments", GCC.c_str(),
      // Programs written for GCC overflow in ways that only Clang exploits.
      "-fwrapv",
      // With -v it would look for a toolkit.
      "--cuda-path=/dev/null", "-resource-dir", Resources.c_str(), "-o", "-"};
  for (const std::string &Arg : llvm::concat<const std::string>(
           Options.HostArgs, Options.HostOnlyArgs, Request))
    Args.push_back(Arg.c_str());
  std::unique_ptr<driver::Compilation> Plan(Clang.BuildCompilation(Args));
  if (Engine.hasErrorOccurred()) {
    Diags.markFailed();
    return std::nullopt;
  }
  if (Plan->getJobs().size() != 1) {
    Diags.error("the host's flags ask for a step that lanecc does not take");
    return std::nullopt;
  }

  const auto &Job = Plan->getJobs().begin()->getArguments();
  Words Result(Job.begin(), Job.end());
  if (auto Output = llvm::find(Result, "-o"); Output != Result.end())
    Result.erase(Output, Output + 2);
  return Result;
}

std::optional<Words> lanecc::hostCompileCommand(const Source &Input,
                                                const CompileOptions &Options,
                                                const Installation &Install,
                                                Log &Diags) {
  // The user's flags may name warnings that only GCC has.
  std::optional<Words> Args = askDriver(
      {Options.Output == OutputKind::Preprocessed ? "-E" : "-c", "-nostdinc",
       "-fno-addrsig", "-Wno-unknown-warning-option", "-x",
       Input.Lang == lanecc::Language::C ? "c" : "c++", Input.Path},
      Options, Install, Diags);
  if (!Args)
    return std::nullopt;
  for (StringRef Arg : *Args) {
    if (Arg != "-dependency-file" && Arg != "-split-dwarf-output" &&
        !Arg.starts_with("-coverage-notes-file"))
      continue;
    Diags.error("the host's flags ask for a file beside the object, and lanecc "
                "writes none but for its own -MD and -MMD");
    return std::nullopt;
  }
  Args->pop_back();
  llvm::erase(*Args, "-disable-free");
  Args->insert(Args->begin(), "clang");
  return Args;
}

Words lanecc::hostFlagsForDevice(const Source &Input, CompileOptions Options,
                                 const Installation &Install) {
  if (Options.HostArgs.empty() && !getenv("CPATH") &&
      !getenv("CPLUS_INCLUDE_PATH"))
    return {};
  // The host's own compile reports what is wrong with its flags.
  Log Ignored;
  Options.HostOnlyArgs.clear();
  const Words Host =
      hostCompileCommand(Input, Options, Install, Ignored).value_or(Words());

  Words Shared;
  for (auto [Flag, Next] : zip(Host, llvm::drop_begin(Host, !Host.empty()))) {
    if (Flag == "-target-cpu" || Flag == "-target-feature")
      llvm::append_values(Shared, "-aux" + Flag, Next);
    else if (llvm::is_contained({"-D", "-U", "-I", "-isystem", "-cxx-isystem",
                                 "-iquote", "-idirafter", "-include",
                                 "-imacros"},
                                Flag))
      llvm::append_values(Shared, Flag, Next);
    else if (Flag.starts_with("-I"))
      llvm::append_values(Shared, "-I", Flag.substr(2));
    // With a later version, <omp.h> has variants that need OpenMP itself.
    else if (Flag == "-fopenmp")
      Shared.emplace_back("-D_OPENMP=201511");
    else if (llvm::is_contained({"-fno-signed-char", "-fshort-enums",
                                 "-fwchar-type", "-fno-signed-wchar",
                                 "-fpack-struct", "-fno-rtti", "-pthread"},
                                StringRef(Flag).split('=').first))
      Shared.push_back(Flag);
  }
  return Shared;
}

std::optional<Words> lanecc::hostLinkCommand(ArrayRef<std::string> Args,
                                             const CompileOptions &Options,
                                             const Installation &Install,
                                             Log &Diags) {
  return askDriver(Args, Options, Install, Diags);
}
