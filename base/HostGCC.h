//===- HostGCC.h - The GCC whose C++ library CUDA programs use ------------===//

#ifndef LANECC_BASE_HOSTGCC_H
#define LANECC_BASE_HOSTGCC_H

#include "llvm/Support/VersionTuple.h"
#include <string>

namespace lanecc {

class Log;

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

/// Reports an error, and returns false, if there is no such GCC.
bool requireHostGCC(Log &Diags);

/// What to add to a failed link's message if that GCC is older than the one
/// that the CUDA runtime needs.
std::string explainOldGCC();

} // namespace lanecc

#endif // LANECC_BASE_HOSTGCC_H
