std = "lua54"
read_globals = { "endless", "grid", "lines", "numbers", "pick", "search" }
max_line_length = 100
