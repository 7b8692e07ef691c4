lanecc_add_layer(
  SOURCES
    CUDAToolkit.cpp
    CacheFolder.cpp
    Checksum.cpp
    DeviceModule.cpp
    HostGCC.cpp
    Installation.cpp
    KernelAttributes.cpp
    Log.cpp
    MappedFile.cpp
    Occupancy.cpp
    ScalarExtremes.cpp
    SymbolNames.cpp
    Target.cpp
    Trace.cpp
  USES lanecc_abi lanecc_llvm
)
set_property(SOURCE HostGCC.cpp PROPERTY COMPILE_DEFINITIONS
  LANECC_BUILD_GCC="${LANECC_GCC}" LANECC_OLDEST_GCC=${LANECC_OLDEST_GCC}
  LANECC_HOST_MULTIARCH="${CMAKE_LIBRARY_ARCHITECTURE}")
