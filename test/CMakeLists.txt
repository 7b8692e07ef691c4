# lanecc_tests builds all that ctest runs.
add_custom_target(lanecc_tests)
add_dependencies(lanecc_tests lanecc_all)

add_subdirectory(drivers)
add_subdirectory(conformance)
add_subdirectory(library)
add_subdirectory(fuzz)
add_subdirectory(unit)

# The tests have a short path, so that they meet no SDK by accident.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/tools)
foreach(tool cc c++ gcc g++)
  find_program(LANECC_TEST_${tool} ${tool} REQUIRED)
  file(CREATE_LINK ${LANECC_TEST_${tool}} ${CMAKE_CURRENT_BINARY_DIR}/tools/${tool} SYMBOLIC)
endforeach()
file(CREATE_LINK ${CMAKE_COMMAND} ${CMAKE_CURRENT_BINARY_DIR}/tools/cmake SYMBOLIC)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${LLVM_BIN}/lit -v --show-unsupported
                          --no-progress-bar ${CMAKE_CURRENT_BINARY_DIR}/lit)

add_test(NAME corpus COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/corpus/check.py
         --lanecc $<TARGET_FILE:lanecc> lammps.cl gfx942 gfx1100 sm_90)

add_test(NAME corpus-cuda COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/corpus/check.py
         --lanecc $<TARGET_FILE:lanecc> --every 16 lammps.cu gfx942 gfx1100 sm_75)

add_test(NAME builtins COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/builtins/check_builtins.py
         --lanecc $<TARGET_FILE:lanecc>)

add_test(NAME random COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/random/compare.py
         --lanecc $<TARGET_FILE:lanecc>)

add_test(NAME docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs/run.py --build ${PROJECT_BINARY_DIR})
