# Checks the compilers, and sets LANECC_GCC to the folder of the GCC whose C++
# library Clang builds with.

# Some of our C++ becomes bitcode, which LLVM 22 has to read.
if(NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^Clang 22")
  message(FATAL_ERROR "lanecc is built by Clang 22, not by ${CMAKE_CXX_COMPILER}")
endif()

set(LANECC_OLDEST_GCC 16)
find_path(LANECC_GCC crtbegin.o PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
          NO_DEFAULT_PATH NO_CACHE REQUIRED)
file(REAL_PATH ${LANECC_GCC} LANECC_GCC)
cmake_path(GET LANECC_GCC FILENAME gcc_version)
if(gcc_version VERSION_LESS LANECC_OLDEST_GCC)
  message(FATAL_ERROR "lanecc needs the C++ library of GCC ${LANECC_OLDEST_GCC}, and Clang "
    "found ${LANECC_GCC}. Put that GCC's g++ first on the path, and use a new build folder.")
endif()
