# Puts some text files into the program as strings, in the source file ${embedded}.

set(embedded ${PROJECT_BINARY_DIR}/embedded.c)
set(definitions "")
foreach(pair prelude_source=script/prelude.lua spelling_source=script/spelling.lua
             moves_source=script/moves.lua mazes_source=script/mazes.lua
             walks_source=script/walks.lua inputs_source=script/inputs.lua
             page_css=report/page.css page_js=report/page.js)
    string(REGEX MATCH "(.*)=(.*)" pair ${pair})
    set(name ${CMAKE_MATCH_1})
    set(file harness/${CMAKE_MATCH_2})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    string(APPEND definitions "extern const char ${name}[];\nconst char ${name}[] = {${bytes}0};\n")
endforeach()
file(CONFIGURE OUTPUT ${embedded} @ONLY CONTENT "@definitions@")
