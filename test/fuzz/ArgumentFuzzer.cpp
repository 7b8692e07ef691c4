//===- ArgumentFuzzer.cpp - The words of lanecc run -----------------------===//
//
// An input is one word to a line, an empty line, and a kernel's record.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "runner/Job.h"
#include "runner/Npy.h"
#include "runner/Text.h"
#include <unistd.h>

using namespace lanecc;

// On a machine with little memory, large buffers are refused, not filled.
long realSysconf(int Name) __asm__("__real_sysconf");
// NOLINTNEXTLINE(misc-use-internal-linkage): the linker refers to it.
long smallSysconf(int Name) __asm__("__wrap_sysconf");
long smallSysconf(int Name) {
  return Name == _SC_PHYS_PAGES ? 8 : realSysconf(Name);
}

int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  std::string_view Rest(Data, Size);
  JobRequest Request;
  for (std::string_view Word; !(Word = takeUntil(Rest, '\n')).empty();) {
    // That would name a file.
    if (Word.contains('@'))
      return -1;
    if (!Word.starts_with("--")) {
      Request.add(std::string(Word));
      continue;
    }
    const std::string Flag(takeUntil(Word, '=').substr(2));
    for (const char *Known :
         {"global", "local", "offset", "grid", "block", "shared"})
      if (Flag == Known)
        Request.Sizes[Flag] = Word;
  }

  Result<KernelInfo> Kernel = decodeKernelInfo(Rest);
  Result<Job> Plan =
      Kernel ? Job::plan({&*Kernel, 1}, Request) : Kernel.failure();
  if (!Plan)
    return 0;
  for (const Job::Step &Step : Plan->Steps)
    std::ignore = packArguments(Step.Kernel, Step.Call);
  for (const Buffer &Each : Plan->Buffers)
    std::ignore = encodeNpy(Each.Data);
  Plan->formatResults();
  return 0;
}
