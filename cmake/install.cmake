# The libraries, the manual page and the completion; what `cmake --install` copies; and the packages.
# Nothing installed holds an absolute path, so the tree can be put anywhere.

add_library(shared SHARED $<TARGET_OBJECTS:library>)
add_library(static STATIC $<TARGET_OBJECTS:library>)
set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      EXPORT_NAME mazebench)
set(system_libraries -lm -lpthread)
if(NOT Iconv_IS_BUILT_IN) # macOS keeps it apart from libc
    list(APPEND system_libraries -liconv)
endif()
foreach(kind shared static)
    set_target_properties(${kind} PROPERTIES OUTPUT_NAME mazebench)
    target_link_libraries(${kind} PRIVATE $<BUILD_INTERFACE:common>
                                          "$<INSTALL_INTERFACE:${system_libraries}>")
endforeach()

add_executable(make-manual harness/manual.c)
target_link_libraries(make-manual PRIVATE harness library warnings)
add_custom_command(OUTPUT mazebench.1 mazebench.bash DEPENDS make-manual
                   COMMAND make-manual mazebench.1 mazebench.bash)
add_custom_target(manual ALL DEPENDS mazebench.1 mazebench.bash)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazebench)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(mazebenchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN system_libraries " " private_libraries)
configure_file(cmake/mazebench.pc.in mazebench.pc @ONLY)

install(TARGETS mazebench)
install(TARGETS shared static EXPORT targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT targets NAMESPACE mazebench:: FILE mazebenchConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/mazebenchConfigVersion.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/include/mazebench.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/mazebench.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/mazebench.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/mazebench.bash RENAME mazebench
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY bench/ DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebench/suites
        FILES_MATCHING PATTERN *.ini PATTERN peers EXCLUDE)
install(DIRECTORY puzzles DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebench)
install(DIRECTORY harness/clients DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebench
        FILES_MATCHING PATTERN *.py PATTERN *.cjs PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/playground.html OPTIONAL # if scripts/playground has built it
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mazebench)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
install(DIRECTORY results/reference DESTINATION ${CMAKE_INSTALL_DOCDIR}/results)

# The libraries that are linked in ask that their notices go with the program.
foreach(package libjansson-dev libpng-dev zlib1g-dev liblua5.4-dev)
    if(MAZEBENCH_STATIC_DEPENDENCIES AND EXISTS /usr/share/doc/${package}/copyright)
        install(FILES /usr/share/doc/${package}/copyright RENAME copyright-${package} TYPE DOC)
    endif()
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(dpkg_shlibdeps dpkg-shlibdeps)
if(dpkg_shlibdeps)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The mazebench developers")
set(CPACK_PACKAGE_DESCRIPTION "Proves a solver's answers optimal, shrinks a wrong one to a small maze,
and times solvers against each other. Includes the C library and its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "hyperfine (>= 1.13), gnuplot-nox | gnuplot-qt | gnuplot-x11")
include(CPack)
