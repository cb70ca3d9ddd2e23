# Puts the Lua that runs before every script into the program, as the source file ${prelude}.

set(prelude ${PROJECT_BINARY_DIR}/prelude.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS harness/script/prelude.lua)
file(READ harness/script/prelude.lua bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
file(CONFIGURE OUTPUT ${prelude} @ONLY
     CONTENT "extern const char prelude_source[];\nconst char prelude_source[] = {@bytes@0};\n")
