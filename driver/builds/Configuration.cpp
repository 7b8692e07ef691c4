//===- Configuration.cpp - What an installation has -----------------------===//

#include "driver/builds/Configuration.h"
#include "base/HostGCC.h"
#include "base/Installation.h"
#include "base/Target.h"
#include "frontend/Prelude.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace lanecc;
using namespace llvm;

void lanecc::printConfiguration(const Installation &Install, raw_ostream &Out) {
  auto PrintFile = [&](StringRef Name, StringRef Path) {
    Out << Name << ": " << (sys::fs::exists(Path) ? Path : "not found") << '\n';
  };
  auto PrintLibrary = [&](StringRef Name, StringRef GPU) {
    PrintFile(Name, Install.libraryPath(cantFail(Target::parse(GPU)), Name));
  };

  Out << "llvm: " LLVM_VERSION_STRING "\n";
  PrintFile("headers", Install.publicHeaders());
  PrintLibrary("rocm-device-libs", "gfx942");
  PrintLibrary("libdevice", "sm_75");
  PrintLibrary("libclc", "sm_75");
  PrintFile("gcc", hostGCC().Folder);
  PrintFile("ptxas", findPtxas().value_or(""));
  Out << "prelude: "
      << (hasPrecompiledPrelude(Install)
              ? "precompiled"
              : "out of date, until lanecc --precompile-prelude")
      << "\ntargets:";
  for (const Processor &GPU : allProcessors())
    Out << ' ' << GPU.Name;
  Out << '\n';
}
