# Makes a bare `cmake -B build` give the compiler that scripts/build gives.

find_program(CMAKE_C_COMPILER clang-22 HINTS /usr/bin)
find_program(CMAKE_CXX_COMPILER clang++-22 HINTS /usr/bin)
if(NOT CMAKE_C_COMPILER OR NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "lanecc needs Clang and LLVM 22. On Debian 12, "
                      "${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup installs them.")
endif()

# Left to itself, Clang looks for GCC's library only under /usr.
execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
if(libgcc)
  cmake_path(GET libgcc PARENT_PATH gcc)
  file(REAL_PATH ${gcc} gcc)
  set(CMAKE_CXX_FLAGS_INIT --gcc-install-dir=${gcc})
endif()

set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "The flags of a release")
