//===- HostGCC.h - The GCC whose C++ library CUDA programs use ------------===//

#ifndef LANECC_BASE_HOSTGCC_H
#define LANECC_BASE_HOSTGCC_H

#include "llvm/Support/VersionTuple.h"
#include <string>

namespace lanecc {

/// Every member is empty if the machine has no GCC with C++ headers.
struct HostGCC {
  /// Such as /usr/lib/gcc/x86_64-linux-gnu/16.
  std::string Folder;
  llvm::VersionTuple Version;
  /// libstdc++'s headers, and those of them that depend on the machine.
  std::string Headers, TargetHeaders;
};

/// The one in $LANECC_GCC_DIR; or else the newest of the system's and the one
/// that lanecc was built with. A process looks only once.
const HostGCC &hostGCC();

} // namespace lanecc

#endif // LANECC_BASE_HOSTGCC_H
