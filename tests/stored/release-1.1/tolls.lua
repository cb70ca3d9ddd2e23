-- A puzzle that uses every field and helper that a script had in 1.1.
--
-- Walk from S to the end that --to gives, or set off from --from at a cost of 3. A step costs 1,
-- and a toll (t) costs `toll` more until a pass (p) is picked up. The walker may wait, for nothing.
-- Part 2 allows a step to the south-east too.

local rules = {
  summary = "cheapest walk past tolls",
  source = "the tests of release 1.1",
  tiles = ".#tpS",
  marks = "S",
  walls = "#",
  moves = { "east", "south", "west", "north", "wait", "hop" },
  state = { "pass" },
  parts = { { hops = false }, { hops = true } },
  settings = { toll = 4 },
  ends = true,
  solvable = true,
  habits = { "square", "walled" },
  caveat = "The random grids have more tolls than real ones.",
  real_size = { 12, 12 },
  arguments = "rows,from,to,toll",
}

local function count_tiles(maze)
  local counts = {}
  for _, _, tile in maze:cells() do counts[tile] = (counts[tile] or 0) + 1 end
  return counts
end

function rules.read(maze)
  local tiles = {}
  for tile in pairs(count_tiles(maze)) do
    tile = tostring(tile) -- a loop's variable may be assigned
    table.insert(tiles, tile)
  end
  for i, tile in ipairs(tiles) do
    if i > 1 and string.byte(tiles[i - 1]) >= tile:byte() then error("pairs is out of order") end
  end
  assert(type(print) == "function" and select("#", maze:find("S")) == 2)
  assert(maze:at(-5, -5) == nil and maze[-1][0] == nil and maze[0][maze.width] == nil)
  maze.fare = tonumber(maze.settings.toll)
end

function rules.starts(maze)
  local x, y = maze:find("S")
  return { { x, y, 0 }, { maze.from.x, maze.from.y, 0, cost = 3 } }
end

function rules.step(maze, move, x, y, pass)
  if move.name == "wait" then return 0, x, y, pass end
  if move.number == 6 then
    if not maze.part.hops then return nil end
    x, y = x + 1, y + 1
  else
    x, y = x + move.dx, y + move.dy
  end
  local tile = maze[y][x]
  if tile == nil or tile == "#" then return end
  return (tile == "t" and pass == 0) and 1 + maze.fare or 1, x, y, tile == "p" and 1 or pass
end

function rules.is_goal(maze, x, y)
  return x == maze.to.x and y == maze.to.y
end

function rules.estimate(maze, x, y)
  return math.max(math.abs(x - maze.to.x), math.abs(y - maze.to.y))
end

rules.promises = {
  {
    breach = "has an end in a wall",
    holds = function(maze)
      return maze:at(maze.from.x, maze.from.y) ~= "#" and maze:at(maze.to.x, maze.to.y) ~= "#"
    end,
  },
}

function rules.generate(width, height, is_real)
  width = math.max(width, 5)
  height = is_real and width or math.max(height, 3)
  local made = grid(width, height, function(x, y)
    local is_border = x == 0 or y == 0 or x == width - 1 or y == height - 1
    if is_real and is_border then return "#" end
    return math.random() < 0.1 and pick({ "p", "#" }) or pick("..t")
  end)
  local function place() return { x = math.random(1, width - 2), y = math.random(height - 2) } end
  local start = place()
  made[start.y][start.x] = "S"
  made.from, made.to = place(), place()
  return made
end

rules.examples = {
  { text = "Sptt\n###.\n", from = { x = 0, y = 0 }, to = { x = 3, y = 1 }, answers = { 4, 3 } },
  { text = "St.\n", from = { x = 0, y = 0 }, to = { x = 2, y = 0 }, settings = { toll = 9 },
    answers = { 11, 11 } },
  { text = "S#\n#.\n", from = { x = 0, y = 0 }, to = { x = 1, y = 1 }, answers = { false, 1 } },
}

local function mistake(name, changes)
  changes.name, changes.cause, changes.fix = name, "the cause of " .. name, "Mend " .. name .. "."
  return changes
end

rules.mistakes = {
  mistake("free-tolls", { read = function(maze) maze.fare = 0 end }),
  mistake("has-pass", {
    starts = function(maze)
      local starts = rules.starts(maze)
      starts[1][3] = 1
      return starts
    end,
  }),
  mistake("no-pass", {
    step = function(maze, move, x, y) return rules.step(maze, move, x, y, 0) end,
  }),
  mistake("any-row", { is_goal = function(maze, x) return x == maze.to.x end }),
  mistake("always-hops", { part = { hops = true } }),
}

return rules
