std = "lua54"
read_globals = { "grid", "pick" }
max_line_length = 100
