//===- ImageSelection.cpp - Which images a device can run -----------------===//

#include "abi/Bundle.h"
#include "abi/Image.h"
#include "runtime/Device.h"
#include <charconv>
#include <map>

using namespace lanecc;

/// A higher rank is a better fit, and zero does not run.
using Rank = unsigned;

/// 90 for "sm_90a", and zero if \p Target is not NVIDIA's.
static unsigned smNumber(std::string_view Target) {
  uint16_t Number = 0;
  if (Target.starts_with("sm_"))
    std::from_chars(Target.begin() + 3, Target.end(), Number);
  return Number;
}

static Rank rankForNVIDIA(const BundleEntry &Entry, unsigned DeviceSM) {
  unsigned SM = smNumber(Entry.Target);
  bool IsCubin = identifyImage(Entry.Image) == ImageKind::Cubin;
  bool IsSpecific = Entry.Target.ends_with('a');
  if (!SM || SM > DeviceSM || (IsSpecific && SM != DeviceSM) ||
      (IsCubin && SM / 10 != DeviceSM / 10))
    return 0;
  // Any cubin beats PTX, which the driver would first have to compile.
  return 2 * (SM + (IsCubin ? DeviceSM : 0)) + IsSpecific;
}

/// An image that leaves a setting out runs with it on or off.
static Rank rankForAMD(std::string_view Target, std::string_view Device) {
  auto Processor = [](std::string_view T) { return T.substr(0, T.find(':')); };
  if (Processor(Target) != Processor(Device))
    return 0;
  Rank Fit = 1;
  for (std::string_view Setting :
       {":sramecc+", ":sramecc-", ":xnack+", ":xnack-"}) {
    if (!Target.contains(Setting))
      continue;
    if (!Device.contains(Setting))
      return 0;
    ++Fit;
  }
  return Fit;
}

static Rank rank(const BundleEntry &Entry, std::string_view Device) {
  if (Device.starts_with("gfx"))
    return rankForAMD(Entry.Target, Device);
  if (unsigned SM = smNumber(Device))
    return rankForNVIDIA(Entry, SM);
  if (Entry.Target == Device)
    return 2;
  return Device == "cpu" && Entry.Target.starts_with("cpu-");
}

Result<std::vector<std::string_view>>
lanecc::rankImages(std::string_view Bytes, std::string_view DeviceTarget) {
  std::string OnlyTarget = imageTarget(Bytes);
  if (OnlyTarget.empty() && !isBundle(Bytes))
    return Failure{"not a device image, or a damaged one"};
  Result<std::vector<BundleEntry>> Entries =
      isBundle(Bytes) ? readBundle(Bytes)
                      : std::vector<BundleEntry>{{OnlyTarget, Bytes}};
  if (!Entries)
    return Entries.failure();

  std::multimap<Rank, std::string_view, std::greater<>> Fitting;
  for (const BundleEntry &Entry : *Entries)
    if (Rank Fit = rank(Entry, DeviceTarget))
      Fitting.emplace(Fit, Entry.Image);
  std::vector<std::string_view> Images;
  for (const auto &[Fit, Image] : Fitting)
    Images.push_back(Image);
  if (!Images.empty())
    return Images;

  std::string Offered;
  for (const BundleEntry &Entry : *Entries) {
    Offered += (Offered.empty() ? "" : ", ") + std::string(Entry.Target);
    if (identifyImage(Entry.Image) == ImageKind::Cubin)
      Offered += " (cubin)";
  }
  return Failure{"the device is " + std::string(DeviceTarget) +
                 ", which cannot run code built for " + Offered};
}

Result<std::string_view> lanecc::selectImage(std::string_view Bytes,
                                             std::string_view DeviceTarget) {
  Result<std::vector<std::string_view>> Images =
      rankImages(Bytes, DeviceTarget);
  if (!Images)
    return Images.failure();
  return Images->front();
}
