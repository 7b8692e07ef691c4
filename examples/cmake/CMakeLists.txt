# An ordinary CUDA project. With lanecc:
#
#   cmake -B build --toolchain <lanecc>/lib/cmake/lanecc/toolchain.cmake \
#         -DLANECC_TARGETS="gfx942;sm_90;cpu"
#   cmake --build build

cmake_minimum_required(VERSION 4.4)
set(CMAKE_CUDA_ARCHITECTURES 80 90)
project(dot LANGUAGES CXX CUDA)

set(CMAKE_CUDA_STANDARD 17)
find_package(CUDAToolkit REQUIRED)

add_library(vectors STATIC dot.cu sum.cu)
set_target_properties(vectors PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

add_executable(dot main.cpp)
target_link_libraries(dot PRIVATE vectors CUDA::cudart)
