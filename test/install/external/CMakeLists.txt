# Gets lanecc from URL into CLONE, and installs it in the build folder's installed/.

cmake_minimum_required(VERSION 4.4)
project(external LANGUAGES NONE)

include(ExternalProject)
ExternalProject_Add(lanecc GIT_REPOSITORY "${URL}" GIT_TAG "${TAG}"
  SOURCE_DIR "${CLONE}" BINARY_DIR "${CLONE}/build" INSTALL_DIR installed
  # Cloning removes a build folder that lies inside the clone.
  PATCH_COMMAND "${CMAKE_COMMAND}" -E make_directory <BINARY_DIR>
  CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>)
