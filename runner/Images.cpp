//===- Images.cpp - OpenCL's images and samplers, from text ---------------===//

#include "runner/Images.h"
#include "runner/Text.h"
#include <algorithm>

using namespace lanecc;
using enum ScalarType;

namespace {

struct ChannelOrder {
  std::string_view Name;
  unsigned Code, Channels;
  /// Whether it goes with the types that pack a pixel into one integer.
  bool IsPacked = false;
};

struct ChannelType {
  std::string_view Name;
  unsigned Code;
  ScalarType Stored;
  bool IsPacked = false;
};

struct SamplerWord {
  std::string_view Name;
  unsigned Bits, Mask;
};

} // namespace

static constexpr ChannelOrder Orders[] = {
    {"r", 0x10B0, 1},         {"a", 0x10B1, 1},
    {"rg", 0x10B2, 2},        {"ra", 0x10B3, 2},
    {"rgb", 0x10B4, 1, true}, {"rgba", 0x10B5, 4},
    {"bgra", 0x10B6, 4},      {"argb", 0x10B7, 4},
    {"intensity", 0x10B8, 1}, {"luminance", 0x10B9, 1},
    {"depth", 0x10BD, 1},     {"srgba", 0x10C1, 4},
    {"sbgra", 0x10C2, 4},     {"abgr", 0x10C3, 4}};

static constexpr ChannelType Types[] = {
    {"snorm_int8", 0x10D0, Int8},
    {"snorm_int16", 0x10D1, Int16},
    {"unorm_int8", 0x10D2, UInt8},
    {"unorm_int16", 0x10D3, UInt16},
    {"unorm_short_565", 0x10D4, UInt16, true},
    {"unorm_short_555", 0x10D5, UInt16, true},
    {"unorm_int_101010", 0x10D6, UInt32, true},
    {"signed_int8", 0x10D7, Int8},
    {"signed_int16", 0x10D8, Int16},
    {"signed_int32", 0x10D9, Int32},
    {"unsigned_int8", 0x10DA, UInt8},
    {"unsigned_int16", 0x10DB, UInt16},
    {"unsigned_int32", 0x10DC, UInt32},
    {"half_float", 0x10DD, Half},
    {"float", 0x10DE, Float}};

static constexpr unsigned Normalized = 1, AddressMask = 0xE, Repeat = 6,
                          FilterMask = 0x30, Nearest = 0x10;

static constexpr SamplerWord SamplerWords[] = {
    {"unnormalized", 0, Normalized},
    {"normalized", Normalized, Normalized},
    {"none", 0, AddressMask},
    {"clamp_to_edge", 2, AddressMask},
    {"clamp", 4, AddressMask},
    {"repeat", Repeat, AddressMask},
    {"mirrored_repeat", 8, AddressMask},
    {"nearest", Nearest, FilterMask},
    {"linear", 0x20, FilterMask}};

template <typename Row, size_t N>
static Result<Row> lookUp(const Row (&Table)[N], std::string_view Name,
                          const std::string &What) {
  std::vector<std::string> Names;
  for (const Row &Candidate : Table) {
    if (Candidate.Name == Name)
      return Candidate;
    Names.emplace_back(Candidate.Name);
  }
  return Failure{"unknown " + What + " " + quote(Name) + suggest(Name, Names)};
}

/// Sets the extents of \p Image, and returns them outermost first.
static Result<std::vector<uint64_t>> readExtents(std::string_view Text,
                                                 std::string_view Type,
                                                 LaneccImageDescriptor &Image) {
  std::vector<unsigned *> Extents = {&Image.Width};
  std::string Form = "WIDTH";
  auto Add = [&](bool IsPresent, unsigned &Extent, const char *Name) {
    if (IsPresent) {
      Extents.push_back(&Extent);
      Form += Name;
    }
  };
  Add(!Type.starts_with("image1d"), Image.Height, "xHEIGHT");
  Add(Type.starts_with("image3d"), Image.Depth, "xDEPTH");
  Add(Type.contains("array"), Image.Layers, "xLAYERS");

  std::vector<uint64_t> Shape;
  std::vector<std::string_view> Parts = splitText(Text, "x");
  for (size_t I = 0; I != Parts.size(); ++I) {
    uint64_t Extent = parseCount(Parts[I]).value_or(0);
    if (Parts.size() != Extents.size() || !Extent || Extent > INT32_MAX)
      return Failure{"expected " + Form + ":ORDER:TYPE[:PIXELS], with a size " +
                     "that is not " + quote(Text)};
    *Extents[I] = Extent;
    Shape.insert(Shape.begin(), Extent);
  }
  return Shape;
}

Result<HostImage> lanecc::parseImage(std::string_view Text,
                                     std::string_view Type, uint64_t Held) {
  LaneccImageDescriptor Image = {0, 1, 1, 1, 1, 0, 0};
  auto Shape = readExtents(takeUntil(Text, ':'), Type, Image);
  if (!Shape)
    return Shape.failure();
  auto Order = lookUp(Orders, takeUntil(Text, ':'), "channel order");
  if (!Order)
    return Order.failure();
  auto Channel = lookUp(Types, takeUntil(Text, ':'), "channel type");
  if (!Channel)
    return Channel.failure();
  if (Order->IsPacked != Channel->IsPacked)
    return Failure{"the channel order " + quote(Order->Name) +
                   " does not go with the type " + quote(Channel->Name)};
  Image.ChannelOrder = Order->Code;
  Image.ChannelType = Channel->Code;

  const uint64_t Count = saturatingProduct(*Shape);
  const auto Pixel = ElementType::dense(Channel->Stored, Order->Channels);
  Result<Array> Pixels = Text.empty() ? Array::zeros(Pixel, Count, Held)
                                      : parseArray(Text, Pixel, Held);
  if (!Pixels)
    return Pixels.failure();
  if (Pixels->Bytes.size() != saturatingProduct({{Count, Pixel.Size}}))
    return Failure{"the image has " + std::to_string(Count) + " pixels, not " +
                   std::to_string(Pixels->Bytes.size() / Pixel.Size)};
  if (Order->Channels > 1)
    Shape->push_back(Order->Channels);
  return HostImage{Image, {Pixel, std::move(Pixels->Bytes), *Shape}};
}

Result<uint64_t> lanecc::parseSampler(std::string_view Text) {
  uint64_t Bits = Nearest, Given = 0;
  for (std::string_view Name : splitText(Text, ",")) {
    auto Word = lookUp(SamplerWords, Name, "sampler setting");
    if (!Word)
      return Word.failure();
    if (Given & Word->Mask)
      return Failure{quote(Name) + " conflicts with a setting before it"};
    Given |= Word->Mask;
    Bits = (Bits & ~Word->Mask) | Word->Bits;
  }
  if ((Bits & AddressMask) >= Repeat && !(Bits & Normalized))
    return Failure{"a sampler that repeats must be 'normalized'"};
  return Bits;
}
