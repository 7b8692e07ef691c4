# Adjusts CMake's rules for nvcc. toolchain.cmake has CMake read this after them.

if(LANECC_TARGETS)
  # A project may replace CMAKE_CUDA_FLAGS and a target's options, but not this,
  # which is in both the compile and the device link.
  if(NOT DEFINED _CMAKE_CUDA_EXTRA_FLAGS)
    message(FATAL_ERROR "lanecc cannot set the targets in CMake ${CMAKE_VERSION}")
  endif()
  string(APPEND _CMAKE_CUDA_EXTRA_FLAGS " ${_lanecc_flag}")
  # Makefiles compile again when an option changes, but not when a rule does.
  if(CMAKE_GENERATOR MATCHES Makefiles)
    add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:${_lanecc_flag}>")
  endif()
endif()

# By path, so that no -L of the project's brings in another toolkit's runtime.
# But CMake would take a path in a probe's link for a library that c++ always adds.
get_property(_lanecc_is_probe GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT _lanecc_is_probe)
  set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_STATIC "${CUDA_cudart_static_LIBRARY}")
  set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_SHARED "${CUDA_cudart_LIBRARY}"
      "-Wl,-rpath,\"${_lanecc_lib}\"")
endif()

# ccache and sccache read lanecc's flags as Clang's, and would misread nvcc's
# spellings of these.
set(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES 0)
set(CMAKE_CUDA_RESPONSE_FILE_FLAG "@")
set(CMAKE_INCLUDE_SYSTEM_FLAG_CUDA "-isystem ")
set(CMAKE_CUDA_COMPILE_OPTIONS_WARNING_AS_ERROR -Werror)
