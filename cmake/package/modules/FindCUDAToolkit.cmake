# Runs CMake's own module, but keeps it to our folder. It would otherwise offer
# the libraries of an installed toolkit, which do not work with our runtime.

set(_lanecc_searches CMAKE_PATH CMAKE_ENVIRONMENT_PATH CMAKE_SYSTEM_PATH
                     PACKAGE_ROOT_PATH SYSTEM_ENVIRONMENT_PATH)
list(TRANSFORM _lanecc_searches PREPEND CMAKE_FIND_USE_)
foreach(_lanecc_search IN LISTS _lanecc_searches)
  if(DEFINED ${_lanecc_search})
    set(_lanecc_${_lanecc_search} "${${_lanecc_search}}")
  endif()
  set(${_lanecc_search} OFF)
endforeach()

set(CUDAToolkit_rt_LIBRARY rt)
include("${CMAKE_ROOT}/Modules/FindCUDAToolkit.cmake")

foreach(_lanecc_search IN LISTS _lanecc_searches)
  set(${_lanecc_search} ${_lanecc_${_lanecc_search}})
endforeach()
