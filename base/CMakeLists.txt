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
set_source_files_properties(HostGCC.cpp PROPERTIES COMPILE_DEFINITIONS
  "LANECC_HOST_MULTIARCH=\"${CMAKE_LIBRARY_ARCHITECTURE}\";LANECC_BUILD_GCC=\"${LANECC_GCC}\"")
