# Writes CPackConfig.cmake, for a tarball and a .deb. Neither has the component
# libdevice: docs/install.md says why.

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME lanecc-${PROJECT_VERSION}-linux-x86_64)
set(CPACK_PACKAGE_CONTACT "The lanecc developers" CACHE STRING "The .deb's maintainer")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
  "It compiles kernels, builds CUDA programs that run on all three, and reports\n"
  "what each kernel uses. It needs no vendor's SDK.")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_LANECC_TREE ${PROJECT_BINARY_DIR})
set(CPACK_LANECC_MISSING_LICENCES ${missing_licences})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/ChooseComponents.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# CUDA needs the C and C++ headers, and a program needs their libraries. On
# Debian 12, GCC 16 comes from outside apt.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libstdc++-16-dev | libstdc++-dev")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm triggers)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)

include(CPack)
