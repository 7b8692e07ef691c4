cmake_minimum_required(VERSION 4.4)
project(scale LANGUAGES NONE)
enable_language(CUDA)
find_package(CUDAToolkit 12 REQUIRED)

set(OWN 20 CACHE STRING "The project's architecture")
set(CMAKE_CUDA_ARCHITECTURES ${OWN})
set(CMAKE_CUDA_FLAGS "--expt-relaxed-constexpr")
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
add_compile_options(-Wall -Wno-maybe-uninitialized -fno-omit-frame-pointer)

add_library(scale SHARED scale.cu)
set_target_properties(scale PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_include_directories(scale SYSTEM PRIVATE .)

add_executable(app main.cu)
set_target_properties(app PROPERTIES CUDA_STANDARD 20)
# The library has the static runtime, and both must act as one.
target_link_libraries(app PRIVATE scale CUDA::cudart)

add_executable(alone alone.cu)
set_target_properties(alone PROPERTIES CUDA_RUNTIME_LIBRARY Shared)
