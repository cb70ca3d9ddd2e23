# A test is a C file of cmocka cases, or a Python file that drives the program. Exit status 77 means
# that it lacks something optional, and CTest lists it as skipped.

# These are built by others, against the installed header. Here they only meet the warnings.
add_library(outside_code OBJECT ../examples/plugin.c ../examples/library/prove.c ../examples/server.c
            ../examples/library/door.c ../bench/scale.c)
target_include_directories(outside_code SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_link_libraries(outside_code PRIVATE warnings)
add_library(figures OBJECT ../bench/entry.c ../bench/proofs.c)
target_compile_definitions(figures PRIVATE SOLVER="fast")
target_link_libraries(figures PRIVATE common warnings)
# And this by Emscripten.
file(GLOB engine CONFIGURE_DEPENDS ../playground/engine/*.c)
add_library(engine OBJECT ${engine})
target_link_libraries(engine PRIVATE common dependencies warnings)
file(GLOB baselines ../bench/baselines/*.c)
add_library(baselines OBJECT ${baselines})
target_link_libraries(baselines PRIVATE warnings)
file(GLOB slow_programs CONFIGURE_DEPENDS ../bench/mistakes/slow/*/*.c)
add_library(slow_programs OBJECT ${slow_programs})
target_link_libraries(slow_programs PRIVATE warnings)

pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
set(Python3_ROOT_DIR /usr CACHE PATH "Where to look first; the system's Python is often the fastest")
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_library(test_support STATIC support/support.c support/findings.c)
target_link_libraries(test_support PUBLIC harness PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC CATALOGUE="${PROJECT_SOURCE_DIR}/puzzles/")

# Tests link this into programs of their own, which must start quickly, so it has no sanitizer.
add_library(puzzler STATIC support/puzzler.c)
target_compile_options(puzzler PRIVATE -fno-sanitize=all)
target_link_libraries(puzzler PRIVATE warnings)

# A test finds the clients beside it, as the program does.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${CMAKE_CURRENT_BINARY_DIR}/share SYMBOLIC)

file(GLOB c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(file IN LISTS c_tests)
    string(REGEX REPLACE "_test.c$" "" name ${file})
    string(REPLACE / _ target test_${name})
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE test_support library)
    target_compile_options(${target} PRIVATE -Werror=unused-function) # a test that is not listed
    add_test(NAME ${name} COMMAND ${target})
endforeach()

# These run on the best vector path that the processor allows, and again on the portable one.
foreach(name maze/text solvers/fast solvers/maps)
    string(REPLACE / _ target test_${name})
    add_test(NAME ${name}-portable COMMAND ${target})
    set_tests_properties(${name}-portable PROPERTIES ENVIRONMENT MAZEBENCH_CPU=portable)
endforeach()

# The tests start these modules thousands of times, and write no bytecode themselves.
add_custom_target(bytecode ALL Python3::Interpreter -m compileall -q tests/reference tests/support
                  harness/clients WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

set(environment PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support:${CMAKE_CURRENT_SOURCE_DIR}/reference
    PYTHONDONTWRITEBYTECODE=1 MAZEBENCH_BUILD=${PROJECT_BINARY_DIR}
    MAZEBENCH_SANITIZED=$<BOOL:${MAZEBENCH_SANITIZE}> CC=${CMAKE_C_COMPILER})
file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.py)
foreach(file IN LISTS python_tests)
    string(REGEX REPLACE "_test.py$" "" name ${file})
    add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77
                         TIMEOUT 1800)
endforeach()
# The long tests go first, so that none is left to run alone at the end.
set_tests_properties(cli/catalogue harness/diagnosis playground/page PROPERTIES COST 200)
set_tests_properties(cli/account cli/functions cli/manual cli/shrink cli/worst extras/cases
                     harness/slowness reference/puzzles release/commands release/plugins
                     rules/knight PROPERTIES COST 60)
add_subdirectory(rules)
