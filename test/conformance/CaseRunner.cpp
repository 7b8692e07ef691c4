//===- CaseRunner.cpp - Runs one case after another on a device -----------===//

#include "conformance/CaseRunner.h"
#include "abi/Image.h"
#include "conformance/Expectation.h"
#include "runner/Text.h"
#include <algorithm>
#include <filesystem>
#include <sys/mman.h>
#include <unistd.h>

using namespace lanecc;
using namespace lanecc::cases;

/// Returns what \p Action writes to standard output.
static Result<std::string> captureOutput(const auto &Action) {
  std::fflush(stdout);
  const int Saved = dup(STDOUT_FILENO), File = memfd_create("output", 0);
  dup2(File, STDOUT_FILENO);
  Result<> Done = Action();
  std::fflush(stdout);
  dup2(Saved, STDOUT_FILENO);
  std::string Text(std::max<off_t>(lseek(File, 0, SEEK_END), 0), '\0');
  if (pread(File, Text.data(), Text.size(), 0) < 0)
    Done = Failure{"cannot capture the output"};
  close(Saved);
  close(File);
  return Done ? Result<std::string>(Text) : Done.failure();
}

Result<> CaseRunner::load(const CaseFile &File) {
  Image = nullptr;
  Code.reset();
  auto Read = [&](const std::string &Name) {
    return readWholeFile(
        std::filesystem::path(File.Path).replace_filename(Name));
  };
  for (const ImageChoice &Choice : File.Images) {
    Result<std::string> Bytes = Read(Choice.Name);
    Result<std::string> Described = Bytes ? Read(Choice.Described) : Bytes;
    auto Records = Described ? readKernels(*Described) : Described.failure();
    if (!Records)
      return Records.failure();
    if (!selectImage(*Bytes, Dev.target()))
      continue;
    Image = &Choice;
    Kernels = std::move(*Records);
    Result<std::unique_ptr<Program>> Opened = Dev.load(*Bytes);
    if (!Opened)
      return Opened.failure();
    Code = std::move(*Opened);
    break;
  }
  return {};
}

static std::string medianTime(std::vector<Job::Step> &Steps) {
  auto Middle = Steps.begin() + Steps.size() / 2;
  std::ranges::nth_element(Steps, Middle, {}, &Job::Step::Time);
  char Text[32];
  std::snprintf(Text, sizeof(Text), "%.1f us", Middle->Time.count() * 1e6);
  return Text;
}

Result<std::string> CaseRunner::execute(const Case &C) {
  Result<Job> Work = Job::plan(Kernels, C.Request);
  if (!Work)
    return Work.failure();
  if (C.IsTimed && Work->Steps.size() != 1)
    return Failure{"a case that is timed has one kernel"};
  if (C.IsTimed)
    Work->Steps.resize(Repeats, Job::Step(Work->Steps.front()));

  Result<std::string> Printed =
      captureOutput([&] { return Work->run(Dev, *Code); });
  HasFaulted = !Printed;
  if (!Printed)
    return Printed;

  for (const std::string &Text : C.Expectations)
    if (Result<> Met = checkExpectation(*Work, Text); !Met)
      return Met.failure();
  if (C.Output)
    *Printed += Work->formatResults();
  if (C.Output && *Printed != *C.Output)
    return Failure{"the output is " + quote(*Printed) + ", not " +
                   quote(*C.Output)};
  return C.IsTimed ? medianTime(Work->Steps) : "";
}

Outcome CaseRunner::run(const CaseFile &File, const Case &C) {
  if (!C.ReasonToSkip.empty())
    return {Verdict::Skip, C.ReasonToSkip};
  if (std::exchange(Current, &File) != &File)
    Loaded = load(File);
  if (!Image && Loaded)
    return {Verdict::Skip, "there is no image for " + Dev.target()};
  Result<std::string> Ran = Loaded ? execute(C) : Loaded.failure();

  // These are the launches that docs/devices.md says the AMD device refuses.
  if (!Ran && Ran.failure().Message.contains("HIP cannot ")) {
    HasFaulted = false;
    return {Verdict::Skip, Ran.failure().Message};
  }
  if (auto Known = C.Exceptions.find(Image ? Image->Name : "");
      Known != C.Exceptions.end())
    return {Ran ? Verdict::UnexpectedPass : Verdict::Excepted, Known->second};
  return Ran ? Outcome{Verdict::Pass, *Ran}
             : Outcome{Verdict::Fail, Ran.failure().Message};
}
