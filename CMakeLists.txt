cmake_minimum_required(VERSION 3.18)
project(mazebench VERSION 1.2.0 LANGUAGES C
        DESCRIPTION "Tells whether a maze solver is right, and how fast it is")

option(MAZEBENCH_TESTS "Build the tests (needs cmocka and Python 3)" OFF)
option(MAZEBENCH_PEERS "Build plugins for the peer libraries that are present" ON)
option(MAZEBENCH_STRICT "Treat warnings as errors" $ENV{MAZEBENCH_STRICT})
option(MAZEBENCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZEBENCH_FUZZ "Build the fuzzers, and instrument all code for them (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/dependencies.cmake)

# libmazebench. A new source file in these folders is found without editing this one.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS maze/*.c solvers/*.c generators/*.c game/*.c)
add_library(library OBJECT ${library_sources})
target_link_libraries(library PUBLIC common PRIVATE warnings)
include(cmake/public_header.cmake)

# The program. Everything but main() is an archive, which the tests link too.
file(GLOB harness_sources CONFIGURE_DEPENDS harness/*/*.c harness/*/*/*.c)
include(cmake/build_info.cmake)
include(cmake/embedded.cmake)
add_library(harness STATIC ${harness_sources} ${build_info} ${embedded})
target_link_libraries(harness PUBLIC common dependencies PRIVATE warnings)

add_executable(mazebench harness/main.c)
target_link_libraries(mazebench PRIVATE harness library warnings)
set_target_properties(mazebench PROPERTIES ENABLE_EXPORTS ON) # plugins call the library in it

# The program finds the files that it ships with from where it stands, in the build folder as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/bench ${PROJECT_BINARY_DIR}/share/suites SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/puzzles ${PROJECT_BINARY_DIR}/share/puzzles SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/harness/clients ${PROJECT_BINARY_DIR}/share/clients SYMBOLIC)

include(cmake/install.cmake)
if(MAZEBENCH_PEERS)
    add_subdirectory(bench/peers)
endif()
if(MAZEBENCH_TESTS OR MAZEBENCH_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(MAZEBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
