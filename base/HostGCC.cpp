//===- HostGCC.cpp - The GCC whose C++ library CUDA programs use ----------===//

#include "base/HostGCC.h"
#include "base/Log.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <vector>

using namespace lanecc;
using namespace llvm;
using llvm::sys::path::filename;
using llvm::sys::path::parent_path;

/// \p Path is PREFIX/lib/gcc/TRIPLE/VERSION, or leads there.
static HostGCC describe(StringRef Path) {
  SmallString<128> Folder;
  VersionTuple Version;
  if (sys::fs::real_path(Path, Folder) || Version.tryParse(filename(Folder)))
    return {};
  const std::string Triple = filename(parent_path(Folder)).str();
  const std::string Library = "/c++/" + filename(Folder).str();
  const std::string Own = (Folder + "/include/c++").str();
  const std::string Include =
      (parent_path(parent_path(parent_path(parent_path(Folder)))) + "/include")
          .str();

  // The layouts of Debian, of GCC's own install, and of conda.
  const std::pair<std::string, std::string> Layouts[] = {
      {Include + Library, Include + "/" + Triple + Library},
      {Include + Library, Include + Library + "/" + Triple},
      {Own, Own + "/" + Triple}};
  for (const auto &[Headers, TargetHeaders] : Layouts)
    if (sys::fs::exists(TargetHeaders + "/bits/c++config.h"))
      return {std::string(Folder), Version, Headers, TargetHeaders};
  return {};
}

static HostGCC find() {
  if (const char *Named = getenv("LANECC_GCC_DIR"); Named && *Named)
    return describe(Named);
  std::vector<HostGCC> Found;
  std::error_code EC;
  for (sys::fs::directory_iterator
           It("/usr/lib/gcc/" LANECC_HOST_MULTIARCH, EC),
       End;
       !EC && It != End; It.increment(EC))
    Found.push_back(describe(It->path()));
  Found.push_back(describe(LANECC_BUILD_GCC));
  return std::ranges::max(Found, {}, &HostGCC::Version);
}

const HostGCC &lanecc::hostGCC() {
  static const HostGCC Found = find();
  return Found;
}

static constexpr StringLiteral Advice =
    "set LANECC_GCC_DIR to the folder of 'g++ -print-libgcc-file-name'";

bool lanecc::requireHostGCC(Log &Diags) {
  if (hostGCC().Folder.empty())
    Diags.error("GCC's C++ headers were not found; " + Advice);
  return !hostGCC().Folder.empty();
}

std::string lanecc::explainOldGCC() {
  if (hostGCC().Version >= VersionTuple(LANECC_OLDEST_GCC))
    return "";
  return formatv(
      "\nthe CUDA runtime needs the C++ library of GCC {0}, and this "
      "is {1}; {2}",
      LANECC_OLDEST_GCC, hostGCC().Folder, Advice);
}
