# The program again, with the knight: one more source file, and one more line in the registry.

set(registry ${PROJECT_SOURCE_DIR}/maze/rules/registry.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${registry})
file(READ ${registry} content)
string(REPLACE "X(weighted)" "X(weighted) X(knight)" content "${content}")
file(GENERATE OUTPUT registry.c CONTENT "${content}")

add_executable(mazebench-knight
               knight.c ${CMAKE_CURRENT_BINARY_DIR}/registry.c ${PROJECT_SOURCE_DIR}/harness/main.c
               $<FILTER:$<TARGET_OBJECTS:library>,EXCLUDE,rules/registry>)
target_link_libraries(mazebench-knight PRIVATE harness warnings)
set_target_properties(mazebench-knight PROPERTIES ENABLE_EXPORTS ON)
