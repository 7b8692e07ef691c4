# A C project, built by the system's compiler, that gets lanecc from URL into CLONE.

cmake_minimum_required(VERSION 4.4)
project(fetch LANGUAGES C)

include(FetchContent)
FetchContent_Declare(lanecc GIT_REPOSITORY "${URL}" GIT_TAG "${TAG}"
                     SOURCE_DIR "${CLONE}" BINARY_DIR "${CLONE}")
FetchContent_MakeAvailable(lanecc)

add_executable(main main.c)
target_link_libraries(main PRIVATE lanecc::cudart_static)
lanecc_embed_kernels(main SOURCES "${lanecc_SOURCE_DIR}/examples/reduce.cl" TARGETS gfx942 sm_90)

add_executable(client ../client.c)
target_link_libraries(client PRIVATE lanecc::library)
