# Joins the public headers, in the order in which they depend on each other, into <mazebench.h>.

set(public_headers
    maze/base/error.h game/pathfinder.h maze/base/limits.h maze/base/arena.h maze/base/heap.h
    maze/grid.h maze/maze.h maze/formats/read.h maze/canvas.h maze/referee/referee.h
    solvers/solver.h solvers/search.h solvers/index.h generators/generator.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})

set(declarations "")
foreach(header IN LISTS public_headers)
    file(READ ${header} content)
    string(REGEX REPLACE "#include [^\n]*\n|#(ifndef|define) MB_[A-Z]+_H\n|#endif\n$" ""
           content "${content}")
    string(APPEND declarations "${content}")
endforeach()
string(REGEX REPLACE "\n\n\n+" "\n\n" declarations "${declarations}")
configure_file(cmake/mazebench.h.in include/mazebench.h @ONLY)
