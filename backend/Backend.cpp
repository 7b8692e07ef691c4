//===- Backend.cpp - Optimises and emits a module's kernels in parallel ---===//

#include "backend/Backend.h"
#include "abi/SignalStack.h"
#include "backend/Diagnostics.h"
#include "backend/Emit.h"
#include "backend/Extract.h"
#include "backend/Isolate.h"
#include "backend/Optimize.h"
#include "backend/PTXFiles.h"
#include "backend/Restrictions.h"
#include "backend/SharedHelpers.h"
#include "backend/Split.h"
#include "base/Log.h"
#include "base/Options.h"
#include "base/Trace.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/ThreadPool.h"

using namespace lanecc;
using namespace llvm;

static std::unique_ptr<Module> parse(StringRef Bitcode, LLVMContext &Context) {
  return cantFail(parseBitcodeFile(MemoryBufferRef(Bitcode, "unit"), Context));
}

/// Reading a module whole would verify it if it has debug information. That is
/// slow, and fatal for IR whose faults are yet to be reported to the user.
static std::unique_ptr<Module> parseUnverified(StringRef Bitcode,
                                               LLVMContext &Context) {
  std::unique_ptr<Module> M =
      cantFail(getLazyBitcodeModule(MemoryBufferRef(Bitcode, "unit"), Context));
  for (Function &F : *M)
    cantFail(F.materialize());
  return M;
}

static std::string kernelsOf(const Module &M) {
  std::string Names;
  for (const Function &F : M)
    if (F.hasKernelCallingConv() && !F.isDeclaration())
      Names += (Names.empty() ? "" : " ") + F.getName().str();
  return Names;
}

Backend::Backend(const Target &T, const CompileOptions &Options, Retarget ToCPU,
                 ThreadPoolInterface &Threads, Log &Diags)
    : Options(Options), GPUs(MachineSpec::forGPU(T, Options.OptLevel)),
      ToCPU(std::move(ToCPU)), Threads(Threads), Diags(Diags) {
  // By then the code needs only the CPU library inlined, and tidying.
  if (T.runsOnCPU())
    CPUs.emplace(MachineSpec::forCPU(std::min(Options.OptLevel, 1U)));
}

/// Readies the symbols of a unit for being linked with the others'.
static void settleSymbols(Module &M, const UnitSource &Source,
                          CompiledUnit &Result) {
  for (GlobalObject &Symbol : M.global_objects())
    if (Symbol.hasLocalLinkage() && !Source.Suffix.empty())
      Symbol.setName((Symbol.hasName() ? Symbol.getName() : "unnamed") +
                     Source.Suffix);
  for (GlobalVariable &Variable : M.globals()) {
    if (!isCommonVariable(Variable))
      continue;
    if (Variable.isDeclaration())
      Result.CommonVariablesUsed.emplace_back(Variable.getName());
    // PTX cannot hide a symbol, and its units are joined as text.
    else if (Source.Format == UnitFormat::PTX && Variable.hasHiddenVisibility())
      Variable.setLinkage(GlobalValue::InternalLinkage);
  }
}

void Backend::compileUnit(Module &M, const UnitSource &Source,
                          CompiledUnit &Result) {
  const TimeTraceScope Scope("compileUnit", [&] { return kernelsOf(M); });
  captureDiagnostics(M, Options, Result.Diags);
  MachinePool::Lease Machine = GPUs.borrow();
  optimize(M, *Machine->Target, Options.Passes);
  checkInstructions(M);
  if (!CPUs) {
    checkMemory(M);
  } else if (!Result.Diags.hasFailed()) {
    if (Error Err = ToCPU(M))
      Result.Diags.error(std::move(Err));
    if (Result.Diags.hasFailed())
      return;
    Machine = CPUs->borrow();
    optimize(M, *Machine->Target, Options.Passes);
  }
  checkUndefinedSymbols(M);
  if (Result.Diags.hasFailed())
    return;

  settleSymbols(M, Source, Result);
  const UnitFormat Format = Source.Format;
  Result.Bytes = Format == UnitFormat::Bitcode ? serialize(M)
                 : Format == UnitFormat::PTX ? lanecc::emitAssembly(M, *Machine)
                                             : emitObject(M, *Machine);
}

/// A context serves one thread, so each unit moves to its own, as bitcode.
void Backend::compileApart(const UnitSource &Source, const UnitCache *Cache,
                           CompiledUnit &Result) {
  auto Compile = [&] {
    LLVMContext Context;
    Context.setDiscardValueNames(true);
    compileUnit(*parseUnverified(Source.Bitcode, Context), Source, Result);
  };
  Cache ? Cache->fill(Source, Result, Compile) : Compile();
}

std::deque<CompiledUnit> Backend::compileWhole(Module &M, UnitFormat Format,
                                               const UnitCache *Cache) {
  std::deque<CompiledUnit> Units;
  CompiledUnit &Whole = Units.emplace_back(Diags.usesColor());
  forgetSourcePlaces(M);
  const std::string Bitcode = Cache ? serialize(M, /*KeepUseOrder=*/true) : "";
  const UnitSource Source = {Bitcode, "", Format};
  auto Compile = [&] { compileUnit(M, Source, Whole); };
  Cache ? Cache->fill(Source, Whole, Compile) : Compile();
  return Units;
}

std::deque<CompiledUnit> Backend::compileSplit(Module &M, UnitFormat Format,
                                               const UnitCache *Cache) {
  if (M.getTargetTriple().isNVPTX() && Options.OptLevel > 2)
    simplifySharedHelpers(M, *GPUs.borrow()->Target);
  if (Format != UnitFormat::Bitcode)
    forgetTypeNames(M);
  KernelSplit Split(M);
  std::deque<CompiledUnit> Units;
  SmallVector<std::pair<size_t, size_t>> BySize;
  for (auto [I, Part] : enumerate(Split.parts())) {
    Units.emplace_back(Diags.usesColor());
    BySize.emplace_back(Part.Instructions, I);
  }

  // The largest go first, so that no core waits for one at the end. Each starts
  // as soon as it is cut out.
  sort(BySize, std::greater());
  ThreadPoolTaskGroup Group(Threads);
  for (size_t I : make_second_range(BySize)) {
    Group.async([&, I, Bitcode = serialize(*Split.extract(Split.parts()[I]))] {
      ensureSignalStack();
      const TracedThread Traced;
      compileApart({Bitcode, Split.parts()[I].Suffix, Format}, Cache, Units[I]);
    });
  }
  Group.wait();

  std::vector<std::string> Used;
  for (const CompiledUnit &Kernel : Units)
    append_range(Used, Kernel.CommonVariablesUsed);
  if (std::unique_ptr<Module> Common = Split.extractCommon(std::move(Used)))
    compileApart({serialize(*Common), ".common", Format}, Cache,
                 Units.emplace_front(Diags.usesColor()));
  return Units;
}

std::vector<std::string> Backend::compile(Module &M, UnitFormat Format,
                                          const UnitCache *Cache) {
  const TimeTraceScope Scope("Backend::compile");
  std::deque<CompiledUnit> Units = KernelSplit::isPossible(M)
                                       ? compileSplit(M, Format, Cache)
                                       : compileWhole(M, Format, Cache);
  captureDiagnostics(M, Options, Diags);

  std::vector<std::string> Outputs;
  for (CompiledUnit &Done : Units) {
    Diags.append(Done.Diags);
    Outputs.push_back(std::move(Done.Bytes));
  }
  if (Format == UnitFormat::PTX && Outputs.size() > 1 &&
      !M.debug_compile_units().empty())
    renumberPTXFiles(Outputs);
  return Outputs;
}

std::unique_ptr<Module> Backend::join(ArrayRef<std::string> Units,
                                      LLVMContext &Context) {
  std::unique_ptr<Module> Whole = parse(Units.front(), Context);
  Linker Link(*Whole);
  for (const std::string &Bitcode : Units.drop_front()) {
    // The first unit has all the named metadata, but for each one's own debug
    // information. Linking would repeat it.
    std::unique_ptr<Module> Part = parse(Bitcode, Context);
    for (NamedMDNode &List : make_early_inc_range(Part->named_metadata()))
      if (List.getName() != "llvm.dbg.cu")
        List.eraseFromParent();
    Link.linkInModule(std::move(Part));
  }
  Whole->setModuleIdentifier(Whole->getSourceFileName());
  return Whole;
}

std::string Backend::emitAssembly(Module &M) {
  captureDiagnostics(M, Options, Diags);
  return lanecc::emitAssembly(M, *(CPUs ? *CPUs : GPUs).borrow());
}
