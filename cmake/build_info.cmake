# Writes the source file that tells the program how it was built. The commit is read at every
# build, by running this file as a script, and the output changes only when it does.

if(CMAKE_SCRIPT_MODE_FILE)
    set(commit "")
    if(EXISTS ${source}/.git)
        execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
                        WORKING_DIRECTORY ${source} OUTPUT_VARIABLE commit
                        OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
    if(commit STREQUAL "")
        set(commit unknown)
    endif()
    configure_file(${output}.in ${output} @ONLY)
    return()
endif()

string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" flags)
if(MAZEBENCH_SANITIZE)
    string(APPEND flags " -fsanitize=address,undefined")
endif()
string(REGEX REPLACE "([\\\"])" "\\\\\\1" flags "${flags}")
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_DATADIR}/mazebench)

set(build_info ${PROJECT_BINARY_DIR}/build_info.c)
set(commit @commit@)
configure_file(cmake/build_info.c.in ${build_info}.in @ONLY)
add_custom_target(read_commit BYPRODUCTS ${build_info} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Doutput=${build_info}
            -P ${CMAKE_CURRENT_LIST_FILE})
