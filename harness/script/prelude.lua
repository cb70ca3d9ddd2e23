-- Runs before every script. It makes the script's globals, and turns the table that the script
-- returns into one that has every field, with the right type. C checks all that it reads again.

-- Our random numbers, a line and a warning to standard error, and what the other files return.
local draw, tell, warn, spelling, moves, mazes, walks, inputs = ...

-- Nothing that a script can see may differ from one run to the next.

local function plain_text(value)
  local kind = type(value)
  return (kind == "table" or kind == "function") and kind or tostring(value)
end

local function comes_before(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  if type(a) == "boolean" then return b and not a end
  if type(a) ~= "number" and type(a) ~= "string" then
    error("pairs() needs keys that are numbers or strings, so that their order is fixed", 0)
  end
  return a < b
end

-- Lua's own sort may draw its pivots from the clock. This is a merge sort.
local function sort(list, before)
  before = before or function(a, b) return a < b end
  if #list < 2 then return end
  local half = #list // 2
  local left, right = table.move(list, 1, half, 1, {}), table.move(list, half + 1, #list, 1, {})
  sort(left, before)
  sort(right, before)
  local l, r = 1, 1
  for i = 1, #list do
    if l > #left or (r <= #right and before(right[r], left[l])) then
      list[i], r = right[r], r + 1
    else
      list[i], l = left[l], l + 1
    end
  end
end

local function ordered_pairs(items)
  if (getmetatable(items) or {}).__len then return ipairs(items) end -- what search() gives
  local keys, at = {}, 0
  for key in next, items do keys[#keys + 1] = key end
  sort(keys, comes_before)
  return function()
    repeat at = at + 1 until keys[at] == nil or items[keys[at]] ~= nil
    if keys[at] ~= nil then return keys[at], items[keys[at]] end
  end
end

local function as_texts(...)
  local values = table.pack(...)
  for i = 1, values.n do
    if type(values[i]) ~= "number" then values[i] = plain_text(values[i]) end
  end
  return table.unpack(values, 1, values.n)
end

local format, to_integer = string.format, math.tointeger
-- luacheck: push ignore 122
function string.format(pattern, ...)
  for conversion in string.gmatch(pattern, "%%[-+ #.%d]*(.)") do
    if conversion == "p" then error("%p would show an address", 2) end
  end
  return format(pattern, as_texts(...))
end
function math.random(low, high)
  if not low then return draw(1 << 30) / (1 << 30) end
  if not high then low, high = 1, low end
  if high < low or high - low >= 0x7fffffff then error("math.random: bad interval", 2) end
  return (to_integer(low) or low) + draw(high - low + 1)
end
table.sort, math.randomseed, string.dump = sort, nil, nil
-- luacheck: pop

-- Helpers for scripts.

local function pick(choices)
  if #choices == 0 then error("pick() has nothing to choose from", 0) end
  local at = math.random(#choices)
  return type(choices) == "string" and choices:sub(at, at) or choices[at]
end

local grid = mazes.grid
local end_guard, settings_guard = spelling.guard("an end"), spelling.guard("maze.settings")

-- Of a maze that comes from C.
local function finish_maze(maze)
  if rawget(maze, "from") then
    setmetatable(maze.from, end_guard)
    setmetatable(maze.to, end_guard)
  end
  return mazes.with_methods(maze)
end

local searcher -- of the maze that is open

local function search(...)
  if not searcher then error("search() is for `read` and `answer`, and what they call", 0) end
  return searcher(...)
end

local globals = {
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber,
  type = type, pairs = ordered_pairs, tostring = plain_text,
  math = math, string = string, table = table,
  print = function(...) tell(table.concat({ as_texts(...) }, " ")) end,
  grid = grid, pick = pick,
}
-- A script that never calls one of these may have a variable of that name, which starts as nil.
for name, helper in next, {
  search = search, endless = mazes.endless, lines = mazes.lines, numbers = mazes.numbers,
} do
  globals[name] = spelling.is_called(name) and helper or nil
end
setmetatable(globals, spelling.guard())
setmetatable(math, spelling.guard("math"))

-- The script's table.

local function field(owner, name, kind, default)
  local value = owner[name]
  if value == nil then value = default end
  if type(value) ~= kind then
    local found = value == nil and "missing" or type(value)
    error(format("'%s' must be a %s, but is %s", name, kind, found), 0)
  end
  return value
end

local fields = {
  script = spelling.set_of([[tiles marks walls moves state parts settings ends starts step is_goal
    read estimate promises solvable generate generate_test vary habits caveat real_size least_size
    examples mistakes arguments summary source parse write answer objective sees_cost]]),
  promises = spelling.set_of("breach holds"),
  examples = spelling.set_of("text answers settings from to"),
  mistakes = spelling.set_of([[name cause fix read starts step is_goal answer objective part
    in_part]]),
  grid = spelling.set_of("width height from to at find find_all cells as_text"),
}

local function list_field(rules, name)
  local list = rules[name] and field(rules, name, "table") or {}
  if #list == 0 and next(list) ~= nil then
    error(format("'%s' must be a list, whose items have no names", name), 0)
  end
  return list
end

-- A part's fields are the script's own, so the right names are those that it sets and reads.
local part_fields = spelling.set_of("answer objective edit optional changes")
local part_guard = spelling.guard("maze.part", part_fields)

local function check_parts(rules)
  if type(rules.part) == "table" and rules.part[1] and not rules.parts then
    spelling.refuse("part", "'part' is not a field of the script's table", "parts")
  end
  local parts = { table.unpack(rules.parts or {}) }
  for _, mistake in ipairs(rules.mistakes or {}) do
    parts[#parts + 1] = mistake.part and field(mistake, "part", "table") or {}
  end
  for _, part in ipairs(parts) do
    for name in next, part do
      if type(name) == "string" and not part_fields[name] then
        part_fields[name] = spelling.is_read(name) or nil
      end
    end
  end
  for _, part in ipairs(parts) do spelling.check_fields(part, "a part", part_fields, true) end
end

local function check_names(rules)
  spelling.check_fields(rules, "the script's table", fields.script)
  for _, name in ipairs({ "state", "habits" }) do list_field(rules, name) end
  if type(rules.moves) ~= "number" then list_field(rules, "moves") end
  for _, name in ipairs({ "parts", "promises", "examples", "mistakes" }) do
    for i, item in ipairs(list_field(rules, name)) do
      local what = format("item %d of '%s'", i, name)
      if type(item) ~= "table" then error(what .. " must be a table", 0) end
      if fields[name] then spelling.check_fields(item, what, fields[name]) end
    end
  end
  check_parts(rules)
  for _, sample in ipairs(rules.examples or {}) do
    spelling.check_fields(field(sample, "settings", "table", {}), "the script's settings",
      field(rules, "settings", "table", {}))
  end
end

local function point_of(at)
  return { x = at.x or at[1], y = at.y or at[2] }
end

local function settings_of(rules)
  local list = {}
  for key, value in ordered_pairs(field(rules, "settings", "table", {})) do
    list[#list + 1] = { key = key, value = type(value) == "table" and point_of(value) or value }
  end
  return list
end

local function examples_of(rules)
  local list = {}
  for i, sample in ipairs(field(rules, "examples", "table", {})) do
    list[i] = { text = sample.text, answers = sample.answers, settings = settings_of(sample) }
    list[i].from = sample.from and point_of(sample.from)
    list[i].to = sample.to and point_of(sample.to)
  end
  return list
end

-- A list of { tile, least, most }.
local function marks_of(rules)
  local list = {}
  if type(rules.marks) ~= "table" then
    for tile in field(rules, "marks", "string", ""):gmatch(".") do
      list[#list + 1] = { tile, 1, 1 }
    end
    return list
  end
  for tile, count in ordered_pairs(rules.marks) do
    local least, most = table.unpack(type(count) == "table" and count or { count, count })
    if #tostring(tile) ~= 1 or math.type(least) ~= "integer" or math.type(most) ~= "integer"
      or least < 0 or most < least then
      error("'marks' must be a string, or counts by tile such as { S = 1, E = { 1, 4 } }", 0)
    end
    list[#list + 1] = { tostring(tile), least, math.min(most, 0x7fffffff) }
  end
  return list
end

local function marked_tiles(rules)
  local tiles = ""
  for _, mark in ipairs(marks_of(rules)) do tiles = tiles .. mark[1] end
  return tiles
end

-- Each grid has its own share of the simplest tile, and of each mark.
local function random_grid(rules, width, height)
  local tiles, marks = rules.tiles, marked_tiles(rules)
  if type(tiles) == "table" then
    return grid(width, height, function() return math.random(tiles[1], tiles[2]) end)
  end
  tiles = tiles:gsub(".", function(tile) return marks:find(tile, 1, true) and "" end)
  local share = rules.walls and 0.3 + 0.4 * math.random() or 0
  local made = grid(width, height, function()
    return math.random() < share and tiles:sub(1, 1) or pick(tiles)
  end)
  for _, mark in ipairs(marks_of(rules)) do
    local tile, least, most = table.unpack(mark)
    most = math.max(least, math.min(most, width * height // 8))
    for _ = 1, least < most and math.random(least, most) or least do
      made[math.random(0, height - 1)][math.random(0, width - 1)] = tile
    end
  end
  return made
end

local function merged(base, changes)
  local both = {}
  for key, value in next, base do both[key] = value end
  for key, value in next, changes do both[key] = value end
  return both
end

local function breach_of(rules, maze, part)
  maze.part = setmetatable(merged(part.fields, {}), part_guard)
  for _, mark in ipairs(marks_of(rules)) do
    local tile, least, most = table.unpack(mark)
    local count = #mazes.find_all(maze, mazes.tile_of(tile))
    if count < least or count > most then
      local due = least < most and format("%d to %d", least, most) or least == 1 and "one" or least
      return format("has %d of '%s', and needs %s", count, tile, due)
    end
  end
  for _, promise in ipairs(rules.promises or {}) do
    if not field(promise, "holds", "function")(maze) then
      return field(promise, "breach", "string")
    end
  end
end

-- A grid; or a text, if the inputs are that.
local function generate(rules, width, height, is_real, is_for_check, settings)
  local own = is_for_check and rules.generate_test or rules.generate
  local made = own and own(width, height, is_real, settings) or random_grid(rules, width, height)
  if inputs.is_text(rules) then
    return type(made) == "table" and inputs.write(rules, made) or tostring(made)
  end
  if type(made) ~= "table" then error("generate must give a grid()", 0) end
  spelling.check_fields(made, "a grid", fields.grid, true)
  for _, name in ipairs({ "from", "to" }) do
    made[name] = rawget(made, name)
      or { x = math.random(0, made.width - 1), y = math.random(0, made.height - 1) }
  end
  return made
end

-- Nothing says which values are legal, so they stay near the usual one, and above 0 if it is.
local function nearby_settings(maze)
  local chosen = {}
  for key, usual in ordered_pairs(maze.settings) do
    if type(usual) == "number" then
      local least, most = math.max(usual - 2, math.min(usual, 1)), math.min(usual + 2, 0x7fffffff)
      chosen[key] = math.random(least, most)
    end
  end
  return chosen
end

local function vary(rules, maze)
  local chosen = (rules.vary or nearby_settings)(maze)
  if type(chosen) ~= "table" then error("vary must give a table of settings", 0) end
  spelling.check_fields(chosen, "the script's settings", rules.settings)
  return merged(maze.settings, chosen)
end

-- Gives `made` the habits that are names, and one test and one breach for all the others.
local function describe_habits(rules, made)
  local tests, breaches = {}, {}
  made.habits = {}
  for i, habit in ipairs(field(rules, "habits", "table", {})) do
    if type(habit) == "table" then
      spelling.check_fields(habit, format("item %d of 'habits'", i), fields.promises)
      tests[#tests + 1] = field(habit, "holds", "function")
      breaches[#tests] = field(habit, "breach", "string")
    else
      table.insert(made.habits, habit)
    end
  end
  made.breach_of_habits = table.concat(breaches, ", or ")
  function made.keeps_habits(maze)
    for _, holds in ipairs(tests) do
      if not holds(maze) then return false end
    end
    return true
  end
end

local function may_lack_path(rules)
  for _, sample in ipairs(rules.examples or {}) do
    for _, answer in ordered_pairs(type(sample.answers) == "table" and sample.answers or {}) do
      if answer == false then return true end
    end
  end
  return rules.solvable == false
end

-- A script may have fields of these names for its own use, with values of other kinds.
local function hook_of(rules, part, name, kind)
  if type(part[name]) == kind then return part[name] end
  return type(rules[name]) == kind and rules[name] or nil
end

local function is_optional(part)
  return part.optional == true and not spelling.is_read("optional")
end

-- The script's table as it is while its optional parts are in play.
local function with_changes(rules)
  for _, part in ipairs(rules.parts) do
    local changes = is_optional(part) and field(part, "changes", "table", {}) or {}
    for name in ("tiles moves settings ends parts"):gmatch("%a+") do
      if changes[name] ~= nil then error(format("a part cannot change '%s'", name), 0) end
    end
    rules = merged(rules, changes)
    if changes.generate then rules.generate_test = changes.generate_test end
  end
  return rules
end

-- What the rules of a part have that the script's table may not.
local function describe_part(rules, part)
  local made = { fields = part, answer = hook_of(rules, part, "answer", "function") }
  made.is_optional = is_optional(part)
  made.edit = type(part.edit) == "function" and not spelling.is_read("edit") and part.edit
  made.objective = hook_of(rules, part, "objective", "string")
  if not spelling.is_read("objective") then walks.check_objective(made.objective) end
  made.objective = made.objective == "max" and "max" or "sum"
  made.pays_dearest = made.objective == "max"
  for _, name in ipairs(made.answer and {} or { "starts", "step", "is_goal" }) do
    field(rules, name, "function")
  end
  return made
end

-- The walk that the graph is built from, or the way to the answer. The estimate may not hold under
-- a mistake.
local function open(made, rules, maze, part, mistake, prove)
  local own = merged(rules, { state = made.state, moves = made.guarded_moves })
  own.answer, own.objective, own.sees_cost = part.answer, part.objective, made.sees_cost
  if mistake then own = merged(own, merged(mistake, { estimate = false })) end
  maze.part = setmetatable(merged(part.fields, mistake and mistake.part or {}), part_guard)
  searcher = walks.searcher(maze, own, prove, warn)
  if part.edit then part.edit(maze) end
  if own.read then own.read(maze) end
  if not part.answer then return walks.new(maze, own.starts(maze), own, warn) end
  return {
    is_endless = mazes.is_endless(maze),
    answer = function()
      local answer, last = own.answer(maze)
      return answer, walks.along(maze, last)
    end,
  }
end

local function describe_inputs(rules, made)
  made.is_text = inputs.is_text(rules)
  if made.is_text and made.ends then
    error("with 'parse' the ends are in the text, or are settings such as { to = { 3, 4 } }", 0)
  end
  made.finish_maze, made.window = finish_maze, mazes.window
  made.field_as_json = inputs.field_as_json
  function made.guard_settings(settings) return setmetatable(settings, settings_guard) end
  function made.parse(text, settings) return inputs.parse(rules, text, settings) end
  function made.first_lost(maze, text) return inputs.first_lost(rules, text, maze) end
  function made.write(maze, tiles)
    if tiles and mazes.is_endless(maze) then error("an endless world has no tiles to edit", 0) end
    return inputs.write(rules, tiles and mazes.replace_tiles(maze, tiles) or maze)
  end
end

local function describe(rules, is_whole)
  if type(rules) ~= "table" then error("a script must end by returning its table of rules", 0) end
  if is_whole then rules = with_changes(rules) end
  check_names(rules)
  local parts = {}
  for i, part in ipairs(rules.parts or { {} }) do parts[i] = describe_part(rules, part) end
  for _, name in ipairs({ "estimate", "generate_test", "vary" }) do
    if rules[name] then field(rules, name, "function") end
  end
  if type(rules.tiles) ~= "table" then field(rules, "tiles", "string") end
  mazes.use_tiles(rules.tiles)
  local made = {
    tiles = rules.tiles,
    marks = marked_tiles(rules),
    mark_counts = marks_of(rules),
    parts = parts,
    settings = settings_of(rules),
    examples = examples_of(rules),
    own_generate = rules.generate_test or rules.generate,
    generates_tests = rules.generate_test ~= nil,
    may_lack_path = may_lack_path(rules),
  }
  describe_habits(rules, made)
  made.guarded_moves, made.moves = moves.named(rules.moves or { "east", "south", "west", "north" })
  for name, default in ordered_pairs({
    summary = "", source = "", caveat = "", walls = "", ends = false, solvable = false,
    sees_cost = false, state = {}, mistakes = {}, real_size = { 0, 0 }, least_size = { 0, 0 },
    arguments = rules.ends and "text,from,to" or "text",
  }) do
    made[name] = field(rules, name, type(default), default)
  end
  describe_inputs(rules, made)
  function made.breach(maze, part) return breach_of(rules, maze, parts[part]) end
  function made.edit(maze, part)
    parts[part].edit(maze)
    return made.is_text and inputs.write(rules, maze) or maze
  end
  function made.generate(...) return generate(rules, ...) end
  function made.vary(maze) return vary(rules, maze) end
  function made.open(maze, part, mistake, prove)
    return open(made, rules, maze, parts[part], made.mistakes[mistake], prove)
  end
  return made
end

return globals, describe
