lanecc_add_layer(
  SOURCES
    Build.cpp
    BundleWriter.cpp
    Child.cpp
    ELFLinker.cpp
    CommandLine.cpp
    Dependencies.cpp
    Driver.cpp
    FileDescriptor.cpp
    Files.cpp
    Help.cpp
    ImageReport.cpp
    Images.cpp
    JobServerPool.cpp
    Limits.cpp
    MemoryCap.cpp
    MetadataNote.cpp
    PTXErrors.cpp
    PTXLinker.cpp
    PassFlags.cpp
    Pipeline.cpp
    Ptxas.cpp
    RTCFlags.cpp
    Relocatable.cpp
    ReportPrinter.cpp
    Run.cpp
    RunFlags.cpp
    TargetFlags.cpp
    Tasks.cpp
    VendorMetadata.cpp
    builds/Configuration.cpp
    builds/Fingerprint.cpp
    builds/NVCCAnswers.cpp
    builds/Project.cpp
    builds/Providers.cpp
    builds/Words.cpp
    cache/Children.cpp
    cache/Entry.cpp
    cache/KernelCache.cpp
    cache/Key.cpp
    cache/Store.cpp
    offload/Embedding.cpp
    offload/Fatbin.cpp
    offload/HostFlags.cpp
    offload/LinkInputs.cpp
    offload/Objects.cpp
    offload/Program.cpp
  USES lanecc_frontend lanecc_codegen lanecc_backend lanecc_lld lanecc_runner
)

add_custom_command(OUTPUT Flags.inc DEPENDS Flags.td
  COMMAND ${LLVM_BIN}/llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE}
          ${CMAKE_CURRENT_SOURCE_DIR}/Flags.td -o Flags.inc)
target_sources(lanecc_driver PRIVATE Flags.inc)
target_include_directories(lanecc_driver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set_property(SOURCE Driver.cpp PROPERTY COMPILE_DEFINITIONS
             LANECC_VERSION="${PROJECT_VERSION}")

target_sources(lanecc_driver INTERFACE LinkTimeStubs.cpp RegisterBound.cpp)
target_link_options(lanecc_driver INTERFACE ${LANECC_STUB_OPTIONS})
# The kernel cache tells one build of the compiler from another by this.
target_link_options(lanecc_driver INTERFACE LINKER:--build-id)

add_executable(lanecc Allocator.cpp Faults.cpp Main.cpp Reproducer.cpp)
target_compile_definitions(lanecc PRIVATE LANECC_VERSION="${PROJECT_VERSION}")
target_link_libraries(lanecc PRIVATE lanecc_driver libtcmalloc_minimal.a)
# Relocating a position-independent LLVM would add milliseconds to every start.
target_link_options(lanecc PRIVATE -no-pie)
set_target_properties(lanecc PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
lanecc_lay_out(lanecc)

file(GLOB_RECURSE prelude CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/headers/cuda/*
     ${PROJECT_SOURCE_DIR}/headers/lanecc/*)
set(precompiled ${PROJECT_BINARY_DIR}/lib/lanecc/nvptx64-c++17.pch.manifest)
add_custom_command(OUTPUT ${precompiled} DEPENDS lanecc ${prelude}
                   COMMAND lanecc --precompile-prelude)
add_custom_target(lanecc_prelude ALL DEPENDS ${precompiled})
