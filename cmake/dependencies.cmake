# jansson and libpng, as the target `dependencies`.
#
# Loading shared libraries is much of a short process's time, so their archives are linked where the
# system has them.

option(MAZEBENCH_STATIC_DEPENDENCIES "Link jansson, libpng and zlib statically if possible" ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(needed REQUIRED jansson libpng zlib)

add_library(dependencies INTERFACE)
target_include_directories(dependencies SYSTEM INTERFACE ${needed_INCLUDE_DIRS})
foreach(name IN LISTS needed_LIBRARIES)
    set(candidates ${name})
    if(MAZEBENCH_STATIC_DEPENDENCIES)
        list(PREPEND candidates lib${name}.a)
    endif()
    find_library(path_of_${name} NAMES ${candidates} HINTS ${needed_LIBRARY_DIRS} REQUIRED)
    target_link_libraries(dependencies INTERFACE ${path_of_${name}})
endforeach()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Keep their names from plugins, which may bring other versions.
    target_link_options(dependencies INTERFACE LINKER:--exclude-libs,ALL)
endif()
