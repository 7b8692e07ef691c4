//===- Image.cpp - Finds the kernels of a device image --------------------===//

#include "abi/Image.h"
#include "abi/Bytes.h"
#include "abi/ElfImage.h"
#include <algorithm>
#include <charconv>
#include <elf.h>

using namespace lanecc;

static constexpr std::string_view Blanks = " \t\r\n";

static std::string_view skip(std::string_view Text, std::string_view Chars) {
  return Text.substr(std::min(Text.find_first_not_of(Chars), Text.size()));
}

/// Removes the first line from \p Text, and returns it without its indent.
static std::string_view takeLine(std::string_view &Text) {
  Text = skip(Text, Blanks);
  std::string_view Line = Text.substr(0, Text.find('\n'));
  Text.remove_prefix(Line.size());
  return Line;
}

std::string_view lanecc::readPTXTarget(std::string_view Text) {
  constexpr std::string_view Directive = ".target";
  std::string_view Line = takeLine(Text);
  while (Line.starts_with("//") || Line.starts_with(".version"))
    Line = takeLine(Text);
  if (!Line.starts_with(Directive))
    return {};
  Line = skip(Line.substr(Directive.size()), Blanks);
  return Line.substr(0, Line.find_first_of(", \t\r"));
}

std::optional<ImageKind> lanecc::identifyImage(std::string_view Bytes) {
  if (!readPTXTarget(Bytes).empty())
    return ImageKind::PTX;
  auto Header = readAt<Elf64_Ehdr>(Bytes, 0);
  if (!Header || !ElfImage::hasMagic(Bytes))
    return std::nullopt;
  if (Header->e_machine == EM_AMDGPU)
    return ImageKind::CodeObject;
  if (Header->e_machine == EM_CUDA)
    return ImageKind::Cubin;
  if (Header->e_machine == EM_X86_64 && Header->e_type == ET_DYN)
    return ImageKind::CPU;
  return std::nullopt;
}

/// Reads "{1, 2};", and returns nothing if it is cut short. PTX may leave out
/// the zeros at the end of an array, but a record does not end in one.
static std::string parseByteArray(std::string_view Text) {
  std::string Bytes;
  for (uint8_t Byte = 0;; Bytes.push_back(static_cast<char>(Byte))) {
    Text = skip(Text, "{, ");
    auto [End, Error] = std::from_chars(Text.begin(), Text.end(), Byte);
    if (Error != std::errc())
      return Text.starts_with('}') ? Bytes : "";
    Text = {End, Text.end()};
  }
}

static std::vector<std::string> findPTXRecords(std::string_view Text) {
  const std::string Declarator = ".b8 " + std::string(KernelRecordPrefix);
  std::vector<std::string> Records;
  while (!Text.empty()) {
    std::string_view Line = takeLine(Text);
    if (!Line.starts_with('.') || !Line.contains(Declarator))
      continue;
    Line.remove_prefix(std::min(Line.find('{'), Line.size()));
    Records.push_back(parseByteArray(Line));
  }
  return Records;
}

static Result<std::vector<std::string>> findRecords(std::string_view Image) {
  std::optional<ImageKind> Kind = identifyImage(Image);
  if (!Kind)
    return Failure{"not a device image"};
  if (Kind == ImageKind::PTX)
    return findPTXRecords(Image);

  Result<ElfImage> Elf = ElfImage::read(Image);
  if (!Elf)
    return Elf.failure();
  std::vector<std::string> Records;
  for (const ElfImage::Symbol &Symbol : Elf->Symbols)
    if (Symbol.Name.starts_with(KernelRecordPrefix))
      Records.emplace_back(Symbol.Contents);
  return Records;
}

Result<std::vector<KernelInfo>> lanecc::readKernels(std::string_view Image) {
  Result<std::vector<std::string>> Records = findRecords(Image);
  if (!Records)
    return Records.failure();
  std::vector<KernelInfo> Kernels;
  for (const std::string &Record : *Records) {
    Result<KernelInfo> Kernel = decodeKernelInfo(Record);
    if (!Kernel)
      return Kernel.failure();
    Kernels.push_back(std::move(*Kernel));
  }
  return Kernels;
}
