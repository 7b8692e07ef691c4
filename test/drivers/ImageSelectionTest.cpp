//===- ImageSelectionTest.cpp - Tests of which image a device is given ----===//

#include "Fixture.h"
#include "abi/Bundle.h"
#include <random>

using namespace lanecc;
using namespace testing;

static const std::string &ptx(const std::string &Target) {
  return compile("--offload-arch=" + Target);
}

static const std::string &cubin(const std::string &Target) {
  return compile("-cubin --offload-arch=" + Target);
}

static std::vector<std::string>
devicesThatRun(const std::string &Image, std::vector<std::string> Devices) {
  std::erase_if(Devices, [&](auto &D) { return !selectImage(Image, D); });
  return Devices;
}

/// The target of the entry that \p Device is given.
static std::string choose(std::string_view Bundle, std::string_view Device) {
  Result<std::string_view> Image = selectImage(Bundle, Device);
  if (!Image)
    return errorOf(Image);
  Result<std::vector<BundleEntry>> Entries = readBundle(Bundle);
  return std::string(
      std::ranges::find(*Entries, *Image, &BundleEntry::Image)->Target);
}

static const std::vector<std::string> Devices = {
    "sm_75", "sm_80", "sm_86", "sm_90", "sm_100", "sm_103", "gfx90a", "cpu"};

TEST(ImageSelection, PTXRunsOnLaterGPUsUnlessItIsSpecific) {
  EXPECT_THAT(devicesThatRun(ptx("sm_86"), Devices),
              ElementsAre("sm_86", "sm_90", "sm_100", "sm_103"));
  EXPECT_THAT(devicesThatRun(ptx("sm_90a"), Devices), ElementsAre("sm_90"));
}

TEST(ImageSelection, ACubinRunsWithinItsMajorVersionAndBeatsPTX) {
  if (compile("--print-config").contains("ptxas: not found"))
    GTEST_SKIP() << "no ptxas";
  EXPECT_THAT(devicesThatRun(cubin("sm_80"), Devices),
              ElementsAre("sm_80", "sm_86"));
  EXPECT_THAT(devicesThatRun(cubin("sm_86"), Devices), ElementsAre("sm_86"));
  EXPECT_THAT(errorOf(selectImage(cubin("sm_90a"), "sm_100")),
              EndsWith("built for sm_90a (cubin)"));
  EXPECT_THAT(errorOf(selectImage(cubin("sm_90"), "sm_100")),
              EndsWith("built for sm_90 (cubin)"));
  EXPECT_FALSE(selectImage(cubin("sm_80").substr(0, cubin("sm_80").size() - 1),
                           "sm_80"));

  const std::string Both = ptx("sm_75,sm_86") + cubin("sm_80,sm_100");
  EXPECT_EQ(choose(Both, "sm_86"), "sm_80");
  EXPECT_EQ(choose(Both, "sm_90"), "sm_86");
}

TEST(ImageSelection, ACodeObjectNeedsItsProcessorAndSettings) {
  const std::vector<std::string> GPUs = {"gfx90a:sramecc+:xnack-",
                                         "gfx90a:sramecc-:xnack+",
                                         "gfx90c:xnack+", "sm_90", "cpu"};
  auto RunBy = [&](const std::string &Target) {
    return devicesThatRun(compile("--offload-arch=" + Target), GPUs);
  };
  EXPECT_THAT(RunBy("gfx90a"), ElementsAre(GPUs[0], GPUs[1]));
  EXPECT_THAT(RunBy("gfx90a:xnack+"), ElementsAre(GPUs[1]));
  EXPECT_THAT(RunBy("gfx90a:sramecc+:xnack-"), ElementsAre(GPUs[0]));
  EXPECT_THAT(RunBy("gfx90a:sramecc+:xnack+"), IsEmpty());
}

TEST(ImageSelection, TheCPURunsAMimic) {
  EXPECT_THAT(devicesThatRun(compile("--offload-arch=cpu-gfx90a"),
                             {"cpu", "cpu-gfx90a", "cpu-sm_90", "gfx90a"}),
              ElementsAre("cpu", "cpu-gfx90a"));
}

TEST(ImageSelection, TakesTheClosestFitOfABundle) {
  const std::string &Bundle = compile("--offload-arch=sm_75,sm_90,sm_90a,sm_80,"
                                      "gfx90a,gfx90a:xnack+,cpu-sm_80,cpu");
  EXPECT_EQ(choose(Bundle, "sm_89"), "sm_80");
  EXPECT_EQ(choose(Bundle, "sm_90"), "sm_90a");
  EXPECT_EQ(choose(Bundle, "sm_120"), "sm_90");
  EXPECT_EQ(choose(Bundle, "gfx90a:sramecc+:xnack+"), "gfx90a:xnack+");
  EXPECT_EQ(choose(Bundle, "gfx90a:sramecc+:xnack-"), "gfx90a");
  EXPECT_EQ(choose(Bundle, "cpu"), "cpu");
  EXPECT_EQ(choose(Bundle, "cpu-sm_80"), "cpu-sm_80");
  EXPECT_EQ(choose(Bundle, "sm_70"),
            "the device is sm_70, which cannot run code built for sm_75, "
            "sm_90, sm_90a, sm_80, gfx90a, gfx90a:xnack+, cpu-sm_80, cpu");
}

TEST(ImageSelection, RefusesEveryCutOfAFile) {
  std::mt19937_64 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (const char *Targets : {"gfx90a", "sm_80,gfx90a"}) {
    std::string_view File = compile(std::string("--offload-arch=") + Targets);
    EXPECT_TRUE(selectImage(File, "gfx90a"));
    EXPECT_FALSE(selectImage(File.substr(0, 0), "gfx90a"));
    for (int I = 0; I != 500; ++I)
      EXPECT_FALSE(
          selectImage(File.substr(0, Random() % File.size()), "gfx90a"));
  }
}
