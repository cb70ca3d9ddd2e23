# jansson, libpng and Lua, as the target `dependencies`.
#
# Loading shared libraries is much of a short process's time, so their archives are linked where the
# system has them.

option(MAZEBENCH_STATIC_DEPENDENCIES "Link jansson, libpng, zlib and Lua statically if possible" ON)

find_package(PkgConfig REQUIRED)
add_library(dependencies INTERFACE)

function(link_dependency name folder)
    find_library(shared_${name} ${name} HINTS ${folder} NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH
                 REQUIRED)
    # An archive from anywhere else may be of another version than the headers.
    get_filename_component(folder ${shared_${name}} DIRECTORY)
    if(NOT MAZEBENCH_STATIC_DEPENDENCIES OR NOT EXISTS ${folder}/lib${name}.a)
        target_link_libraries(dependencies INTERFACE ${shared_${name}})
        return()
    endif()
    target_link_libraries(dependencies INTERFACE ${folder}/lib${name}.a)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        # Keep its names from plugins, which may bring another version.
        target_link_options(dependencies INTERFACE LINKER:--exclude-libs,lib${name}.a)
    endif()
endfunction()

foreach(module jansson libpng zlib lua5.4)
    if(module STREQUAL lua5.4) # which each system names in its own way
        pkg_search_module(${module} REQUIRED lua5.4 lua-5.4 lua54 lua>=5.4)
    else()
        pkg_check_modules(${module} REQUIRED ${module})
    endif()
    target_include_directories(dependencies SYSTEM INTERFACE ${${module}_INCLUDE_DIRS})
    list(GET ${module}_LIBRARIES 0 name)
    link_dependency(${name} "${${module}_LIBDIR}")
endforeach()
target_link_libraries(dependencies INTERFACE m ${CMAKE_DL_LIBS})
