-- A walk is what explore.c lists: some starts, and the functions that say where each move leads.
-- A maze has one, or else its `answer` makes as many as it likes, by way of search().

local spelling, moves, mazes = ...

local walks = {}

-- Walks.

local start_fields = spelling.set_of("cost paths")

local function has_names(list)
  local count = 0
  for _ in next, list do count = count + 1 end
  return count > #list
end

local function check_starts(starts, how, warn)
  local is_list = type(starts) == "table" and (#starts > 0 or not has_names(starts))
  for _, start in ipairs(is_list and starts or {}) do
    is_list = is_list and type(start) == "table"
    if is_list and has_names(start) then spelling.check_fields(start, "a start", start_fields) end
    if is_list and #start > 2 + #how.state then
      warn("a start has more values than x, y and those that 'state' names")
    end
  end
  if not is_list then
    local fault = how.starts and "starts must give" or "search() must be given"
    spelling.blame(how.starts, fault .. " a list of states, such as { { x, y } }")
  end
end

-- `how` has the fields of a script's table, with `moves` as moves.lua gives them.
function walks.new(maze, starts, how, warn)
  check_starts(starts, how, warn)
  local is_endless = mazes.is_endless(maze)
  local walk = {
    listed_starts = starts, variable_count = #how.state, move_count = #how.moves,
    pays_dearest = how.objective == "max", sees_cost = how.sees_cost, is_endless = is_endless,
    width = not is_endless and maze.width, height = not is_endless and maze.height,
    starts = how.starts, step = how.step, is_goal = how.is_goal,
    estimate = how.objective ~= "max" and how.estimate,
    maze = maze, watched_step = moves.watched(how.step), moves = how.moves, move_names = {},
    value_names = { "the x of a state", "the y of a state", table.unpack(how.state) },
  }
  for i = 1, is_endless and 0 or 2 do
    walk.value_names[i] = "to be on the grid, " .. walk.value_names[i]
  end
  for i, move in ipairs(how.moves) do walk.move_names[i] = move.name end
  return walk
end

-- The one walk that leads along the path to a state that search() has found; or nowhere, for nil.
function walks.along(maze, last)
  local path = {}
  while type(last) == "table" do path[#path + 1], last = last, last.before end
  local function place(at) return path[at][1], path[at][2], at end
  return walks.new(maze, { path[1] and { place(#path) } }, {
    state = { "place" },
    moves = moves.named(1),
    step = function(_, _, _, _, at) return 1, place(at - 1) end,
    is_goal = function(_, _, _, at) return at == 1 end,
  })
end

-- What a search has found.

local state_guard, found_guard = spelling.guard("a state"), spelling.guard("what search() gives")

-- A state has its values, its cost, and at 0 the place of the one before it in `found`.
local function metatable_of_states(found, names, why_uncounted)
  local places = { x = 1, y = 2 }
  for i, name in ipairs(names) do places[name] = 2 + i end
  return {
    __index = function(state, key)
      if places[key] then return state[places[key]] end
      if key == "before" then return found[state[0]] end
      if key == "paths" then error("these best paths cannot be counted: " .. why_uncounted, 0) end
      return state_guard.__index(state, key)
    end,
  }
end

local function has_values(state, ...)
  for i = 1, select("#", ...) do
    if state[2 + i] ~= select(i, ...) then return false end
  end
  return true
end

-- found:at(), whose index is made when it is first needed.
local function finder(found, tell)
  local rows, dearer = nil, {}
  local function index()
    rows = {}
    for place = #found, 1, -1 do
      local _, _, _, x, y = tell(place)
      rows[y] = rows[y] or {}
      rows[y][x], dearer[place] = place, rows[y][x]
    end
  end
  return function(self, x, y, ...)
    if self ~= found then error("write found:at(x, y), with a colon", 0) end
    if not rows then index() end
    local place = rows[y] and rows[y][x]
    while ... and place and not has_values(found[place], ...) do place = dearer[place] end
    return place and found[place]
  end
end

-- It acts as a list. Whatever it makes on the way is kept where no fingerprint sees it.
local function list_of_found(how, is_goal, tell, count)
  local found, states, goal = {}, {}, nil
  local at, counts_paths = finder(found, tell), how.objective ~= "max" and not how.sees_cost
  local of_states = metatable_of_states(found, how.state, counts_paths
    and "a loop costs nothing, or they are 2^63 or more and there is no `modulus`"
    or "their costs must be sums, with no `sees_cost`")
  local function new_state(cost, paths, before, ...)
    local state = { cost = cost, paths = counts_paths and paths or nil, [0] = before, ... }
    return setmetatable(state, of_states)
  end
  local function first_goal()
    for place = 1, count do
      if is_goal(select(4, tell(place))) then return place end
    end
    return 0
  end
  return setmetatable(found, {
    __len = function() return count end,
    __newindex = function() error("what search() gives cannot be changed; copy it first", 0) end,
    __index = function(_, key)
      if key == "goal" then
        goal = goal or first_goal()
        return found[goal]
      end
      if type(key) ~= "number" then return key == "at" and at or found_guard.__index(found, key) end
      if not states[key] and key >= 1 and key <= count and key % 1 == 0 then
        states[key] = new_state(tell(key))
      end
      return states[key]
    end,
  })
end

local option_fields = spelling.set_of("step is_goal moves state objective sees_cost limit modulus")

local function rules_of_search(own, options)
  if type(options) ~= "table" then error("the options of search() must be a table", 0) end
  spelling.check_fields(options, "the options of search()", option_fields)
  local how = { moves = options.moves and moves.named(options.moves) or own.moves }
  for _, name in ipairs({ "step", "is_goal", "state", "objective", "sees_cost" }) do
    if options[name] == nil then how[name] = own[name] else how[name] = options[name] end
  end
  if type(how.step) ~= "function" then error("search() needs a 'step'", 0) end
  walks.check_objective(how.objective)
  return how
end

function walks.check_objective(name)
  if name ~= nil and name ~= "sum" and name ~= "max" then
    error("'objective' must be 'sum' or 'max'", 0)
  end
end

-- The search() of one maze. `prove` is in search.c.
function walks.searcher(maze, own, prove, warn)
  return function(starts, options)
    options = options or {}
    local how = rules_of_search(own, options)
    local is_goal, ends_at_goal = how.is_goal, options.limit == "goal"
    local function is_goal_state(...)
      if not is_goal then error("to find a goal, search() needs an 'is_goal'", 0) end
      return is_goal(maze, ...)
    end
    if ends_at_goal and not is_goal then is_goal_state() end
    if not starts and not own.starts then error("search() needs a list of starts", 0) end
    how.is_goal = ends_at_goal and is_goal or nil
    local walk = walks.new(maze, starts or own.starts(maze), how, warn)
    local limit = not ends_at_goal and options.limit or nil
    return list_of_found(how, is_goal_state, prove(walk, limit, options.modulus))
  end
end

return walks
