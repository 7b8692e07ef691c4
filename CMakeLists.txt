cmake_minimum_required(VERSION 4.4)

if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  include(${CMAKE_CURRENT_SOURCE_DIR}/cmake/Subproject.cmake)
  return()
endif()

list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
include(Defaults)
project(lanecc VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "OpenCL C and CUDA compiler for AMD GPUs, NVIDIA GPUs and the CPU")
include(Compilers)

option(LANECC_BUILD_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
add_compile_options(-Wall -Wextra -Werror -fno-exceptions -ffunction-sections
                    -fdata-sections)

include(Layers)
include(Layout)
include(LLVM)
include(VendorLibraries)

foreach(folder abi base runtime runner frontend codegen backend driver library
               tools headers cmake/package)
  add_subdirectory(${folder})
endforeach()
add_subdirectory(packaging)

if(LANECC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
