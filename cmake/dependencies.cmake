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

# Lua must be 5.4, since a script that is right there may fail under 5.5. Each system has its own name
# for it, and Homebrew keeps it off the search path.
function(find_lua)
    find_program(brew brew)
    if(brew)
        execute_process(COMMAND ${brew} --prefix lua@5.4 OUTPUT_VARIABLE keg
                        OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        list(APPEND CMAKE_PREFIX_PATH ${keg})
    endif()
    pkg_search_module(lua lua5.4 lua-5.4 lua54 lua)
    if(NOT lua_VERSION MATCHES "^5\\.4(\\.|$)")
        set(found "none")
        if(lua_FOUND)
            set(found ${lua_VERSION})
        endif()
        unset(lua_FOUND CACHE) # or the next run would not look again
        message(FATAL_ERROR "mazebench needs Lua 5.4, and pkg-config found ${found}. Install "
                "liblua5.4-dev with apt or lua@5.4 with brew, or add its folder to PKG_CONFIG_PATH.")
    endif()
endfunction()

find_lua()
foreach(module jansson libpng zlib)
    pkg_check_modules(${module} REQUIRED ${module})
endforeach()
foreach(module jansson libpng zlib lua)
    target_include_directories(dependencies SYSTEM INTERFACE ${${module}_INCLUDE_DIRS})
    list(GET ${module}_LIBRARIES 0 name)
    link_dependency(${name} "${${module}_LIBDIR}")
endforeach()
target_link_libraries(dependencies INTERFACE m ${CMAKE_DL_LIBS})
