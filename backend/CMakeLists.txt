lanecc_add_layer(
  SOURCES
    Backend.cpp
    CodeGenPasses.cpp
    CodeGenerator.cpp
    Diagnostics.cpp
    Emit.cpp
    Extract.cpp
    Isolate.cpp
    KernelBodies.cpp
    KernelPipeline.cpp
    LongBlocks.cpp
    Machine.cpp
    Optimize.cpp
    PTXFiles.cpp
    PTXLegalize.cpp
    PTXSymbols.cpp
    References.cpp
    Rematerialize.cpp
    Restrictions.cpp
    SharedHelpers.cpp
    Split.cpp
    WarmUp.cpp
    WidenIndices.cpp
    passes/AliasScopes.cpp
    passes/AlignParameters.cpp
    passes/Footprint.cpp
    passes/LowerByValArguments.cpp
    passes/LowerKernargs.cpp
    passes/NarrowVolatile.cpp
    passes/Passes.cpp
    passes/PrivateArray.cpp
    passes/PrivateLabels.cpp
    passes/PrivateRewrite.cpp
    passes/PromoteToRegisters.cpp
    passes/PromoteToShared.cpp
    passes/ReadOnlyLoads.cpp
    passes/RegisterLedger.cpp
    passes/RegisterPressure.cpp
    passes/RegisterStorage.cpp
    warps/Exchange.cpp
    warps/Forks.cpp
    warps/Joins.cpp
    warps/Meetings.cpp
    warps/Sites.cpp
    warps/Turns.cpp
  USES lanecc_base
)
lanecc_precompile_ir_headers(lanecc_backend)

# The plugin takes LLVM from the program that loads it, so it links our archives
# by name, without the ones that they depend on.
add_library(lanecc_plugin MODULE passes/Plugin.cpp)
target_include_directories(lanecc_plugin PRIVATE
  $<TARGET_PROPERTY:lanecc_backend,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(lanecc_plugin SYSTEM PRIVATE
  $<TARGET_PROPERTY:lanecc_llvm,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(lanecc_plugin PRIVATE LANECC_VERSION="${PROJECT_VERSION}")
target_link_libraries(lanecc_plugin PRIVATE
  $<TARGET_FILE:lanecc_backend> $<TARGET_FILE:lanecc_base>)
add_dependencies(lanecc_plugin lanecc_backend)
target_link_options(lanecc_plugin PRIVATE -fuse-ld=lld -B${LLVM_BIN}
  LINKER:--gc-sections,--exclude-libs=ALL)
set_target_properties(lanecc_plugin PROPERTIES OUTPUT_NAME lanecc-passes
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
