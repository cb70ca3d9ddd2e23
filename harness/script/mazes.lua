-- What a script knows as a maze: a grid, or a world without end, and its methods.

local spelling = ...

local mazes = {}
local tiles = "" -- the script's, once it has been run

function mazes.use_tiles(own)
  tiles = own
end

-- Text.

function mazes.lines(text)
  local list = {}
  for line in text:gmatch("[^\n]+") do list[#list + 1] = line end
  return list
end

-- The hyphen of "3-5" is no minus.
function mazes.numbers(text)
  local list = {}
  for at, digits in text:gmatch("()(%d+)") do
    local is_negative = text:sub(math.max(at - 2, 1), at - 1):find("%f[%w-]%-$")
    list[#list + 1] = tonumber(is_negative and "-" .. digits or digits)
  end
  return list
end

-- A tile's character as the script sees it.
function mazes.tile_of(character)
  return not tiles:find("%D") and tonumber(character) or character
end

local function tiles_in(line)
  if type(tiles) == "table" then return mazes.numbers(line) end
  local row = {}
  for i = 1, #line do row[i] = mazes.tile_of(line:sub(i, i)) end
  return row
end

-- Methods.

local function cells(maze)
  local at = -1
  return function()
    at = at + 1
    local x, y = at % maze.width, at // maze.width
    if y < maze.height then return x, y, maze[y][x] end
  end
end

local function find(maze, tile)
  for y = 0, maze.height - 1 do
    for x = 0, maze.width - 1 do
      if maze[y][x] == tile then return x, y end
    end
  end
end

function mazes.find_all(maze, tile)
  local places = {}
  for y = 0, maze.height - 1 do
    local row = maze[y]
    for x = 0, maze.width - 1 do
      if row[x] == tile then places[#places + 1] = { x, y } end
    end
  end
  return places
end

local function tile_at(maze, x, y)
  return maze[y] and maze[y][x]
end

local function as_text(maze, between)
  between = between or type(tiles) == "table" and " " or ""
  local rows = {}
  for y = 0, maze.height - 1 do
    rows[y + 1] = table.concat(maze[y], between, 0, maze.width - 1) .. "\n"
  end
  return table.concat(rows)
end

-- Grids.

local maze_guard = spelling.guard("the maze")

-- The rows just outside are empty, so that a neighbour can be looked up without a test.
function mazes.with_methods(maze)
  maze.at, maze.cells, maze.as_text = tile_at, cells, as_text
  maze.find, maze.find_all = find, mazes.find_all
  maze[-1], maze[maze.height] = {}, {}
  return setmetatable(maze, maze_guard)
end

local function grid_of_size(width, height, tile)
  local made = { width = width, height = height }
  for y = 0, height - 1 do
    made[y] = {}
    for x = 0, width - 1 do
      if type(tile) == "function" then made[y][x] = tile(x, y) else made[y][x] = tile end
    end
  end
  return mazes.with_methods(made)
end

local function grid_of_rows(given)
  local rows = {}
  for y, row in ipairs(type(given) == "string" and mazes.lines(given) or given) do
    rows[y] = type(row) == "string" and tiles_in(row) or row
    if #rows[y] ~= #rows[1] then
      local fault = "row %d of the grid has %d tiles, and the first has %d"
      error(fault:format(y, #rows[y], #rows[1]), 0)
    end
  end
  if #rows == 0 then error("the grid has no rows", 0) end
  return grid_of_size(#rows[1], #rows, function(x, y) return rows[y + 1][x + 1] end)
end

function mazes.grid(width, height, tile)
  if height == nil and type(width) ~= "number" then return grid_of_rows(width) end
  return grid_of_size(width, height, tile)
end

-- Endless worlds. A tile is worked out when it is first looked up, and is kept where no fingerprint
-- sees it.

local function endless_row(tile, y)
  return setmetatable({}, {
    __index = function(row, x)
      row[x] = tile(x, y)
      return rawget(row, x)
    end,
  })
end

function mazes.endless(tile)
  if type(tile) ~= "function" then error("endless() takes a function of x and y", 0) end
  local rows = {}
  return setmetatable({ at = tile_at }, {
    is_endless = true,
    __index = function(maze, y)
      if type(y) ~= "number" then return maze_guard.__index(maze, y) end
      rows[y] = rows[y] or endless_row(tile, y)
      return rows[y]
    end,
  })
end

function mazes.is_endless(maze)
  return (getmetatable(maze) or {}).is_endless
end

function mazes.is_maze(value)
  return getmetatable(value) == maze_guard or mazes.is_endless(value)
end

-- The grid that is drawn: the maze itself, or this part of an endless one.
function mazes.window(maze, left, top, width, height)
  if not mazes.is_endless(maze) then return maze end
  return grid_of_size(width, height, function(x, y) return maze[top + y][left + x] end)
end

-- The maze keeps its other fields.
function mazes.replace_tiles(maze, other)
  for y = 0, math.max(maze.height, other.height) do maze[y] = rawget(other, y) end
  maze.width, maze.height = other.width, other.height
  return mazes.with_methods(maze)
end

return mazes
