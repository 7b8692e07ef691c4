//===- Array.cpp - The contents of a value, a buffer or an image ----------===//

#include "runner/Array.h"
#include "runner/Npy.h"
#include "runner/NpyHeader.h"
#include "runner/Scalar.h"
#include "runner/Text.h"
#include <algorithm>
#include <bit>
#include <unistd.h>

using namespace lanecc;

static void addRun(ElementType &Element, ScalarRun Run) {
  for (uint64_t I = 0; I != Run.Count; ++I)
    Element.Fields.push_back({Run.Type, Run.Offset + I * sizeOf(Run.Type)});
}

ElementType ElementType::dense(ScalarType Type, uint64_t Count) {
  ElementType Element{Count * sizeOf(Type), {}};
  addRun(Element, {Type, 0, Count});
  return Element;
}

ElementType ElementType::of(const ArgInfo &Arg) {
  ElementType Element{Arg.Kind == ArgKind::Value ? Arg.Size : Arg.PointeeSize,
                      {}};
  for (const ScalarRun &Run : Arg.Scalars)
    addRun(Element, Run);
  return Element;
}

bool ElementType::hasOneScalarType() const {
  return !Fields.empty() && std::ranges::all_of(Fields, [&](Field F) {
    return F.Type == Fields.front().Type;
  });
}

Result<Array> Array::zeros(ElementType Element, uint64_t Count, uint64_t Held) {
  // The CPU device makes a second copy.
  const uint64_t Limit = sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
  if (Count > (Limit - std::min(Held, Limit)) / Element.Size)
    return Failure{std::to_string(Count) +
                   " elements need more memory than this machine has"};
  std::string Bytes(Count * Element.Size, '\0');
  return Array{std::move(Element), std::move(Bytes), {}};
}

Result<Array> Array::forScalars(ElementType Element, uint64_t NumScalars,
                                uint64_t Held) {
  const uint64_t Each = Element.Fields.size();
  if (!Each || NumScalars % Each)
    return Failure{"each element takes " + std::to_string(Each) +
                   " numbers, but there are " + std::to_string(NumScalars)};
  return zeros(std::move(Element), NumScalars / Each, Held);
}

Field Array::scalar(uint64_t Index) const {
  const uint64_t Each = Element.Fields.size();
  Field F = Element.Fields[Index % Each];
  return {F.Type, Index / Each * Element.Size + F.Offset};
}

/// Reads an OpenCL C scalar or vector type.
static std::optional<ElementType> parseType(std::string_view Name) {
  for (size_t I = 0; I <= size_t(ScalarType::Last); ++I) {
    const auto Type = ScalarType(I);
    for (unsigned Width : {1, 2, 3, 4, 8, 16}) {
      if (Name != nameOf(Type) + (Width == 1 ? "" : std::to_string(Width)))
        continue;
      ElementType Element = ElementType::dense(Type, Width);
      Element.Size = std::bit_ceil(Element.Size);
      return Element;
    }
  }
  return std::nullopt;
}

/// Fills \p Data with \p Numbers, over and over.
static Result<Array> fill(Result<Array> Data,
                          std::span<const std::string_view> Numbers) {
  if (!Data)
    return Data;
  // Once the list and an element end together, the bytes repeat.
  const uint64_t Period =
      std::min<uint64_t>(Numbers.size(), Data->numElements());
  if (Numbers.size() > Data->numScalars())
    return Failure{"the list to repeat is longer than the buffer"};
  std::string &Bytes = Data->Bytes;
  for (uint64_t I = 0; I != Period * Data->Element.Fields.size(); ++I) {
    auto [Type, Offset] = Data->scalar(I);
    if (Result<> Parsed =
            parseScalar(Type, Numbers[I % Numbers.size()], &Bytes[Offset]);
        !Parsed)
      return Parsed.failure();
  }
  for (uint64_t Stride = Period * Data->Element.Size, I = Stride;
       I < Bytes.size(); ++I)
    Bytes[I] = Bytes[I - Stride];
  return Data;
}

static Result<Array> readNpyFile(const std::string &Path, ElementType Element,
                                 uint64_t Held) {
  Result<std::string> File = readWholeFile(Path, NpyMagic);
  if (!File)
    return File.failure();
  Result<Array> Data = decodeNpy(*File, std::move(Element), Held);
  if (!Data)
    return Failure{"'" + Path + "': " + Data.failure().Message};
  return Data;
}

Result<Array> lanecc::parseArray(std::string_view Text, ElementType Element,
                                 uint64_t Held) {
  if (Text.starts_with('@'))
    return readNpyFile(std::string(Text.substr(1)), std::move(Element), Held);

  const bool HasKeyword = Text.contains(':');
  const std::string_view Keyword = HasKeyword ? takeUntil(Text, ':') : "";
  if (HasKeyword && Keyword != "zeros" && Keyword != "repeat") {
    if (std::optional<ElementType> Named = parseType(Keyword))
      return parseArray(Text, std::move(*Named), Held);
    return Failure{"expected zeros:, repeat: or a type such as float:, not " +
                   quote(std::string(Keyword) + ":")};
  }
  if (!Element.Size)
    Element = ElementType::dense(ScalarType::UInt8);
  if (!HasKeyword) {
    std::vector<std::string_view> Numbers = splitText(Text, ",");
    return fill(Array::forScalars(std::move(Element), Numbers.size(), Held),
                Numbers);
  }

  std::string_view CountText = Keyword == "zeros" ? Text : takeUntil(Text, ':');
  std::optional<uint64_t> Count = parseCount(CountText);
  if (!Count)
    return Failure{quote(CountText) + " is not a number of elements"};
  Result<Array> Data = Array::zeros(std::move(Element), *Count, Held);
  if (Keyword == "zeros")
    return Data;
  return fill(std::move(Data), splitText(Text, ","));
}

std::string lanecc::formatArray(const Array &Data) {
  std::string Text;
  for (uint64_t I = 0, End = Data.numScalars(); I != End; ++I) {
    auto [Type, Offset] = Data.scalar(I);
    Text.append(" ").append(formatScalar(Type, &Data.Bytes[Offset]));
  }
  return Text;
}
