-- A walker goes along the dots from the one labelled AA to the one labelled ZZ, in the fewest
-- steps. A label is two capitals in line with its dot, read rightwards or downwards. Two dots with
-- the same label are a portal: one step leads from either to the other.
-- In part 2 an inner portal leads a level down and an outer one a level up. There is none above
-- level 0, and AA and ZZ are there alone.

local capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

local rules = {
  summary = "fewest steps through a maze with labelled portals",
  source = "Advent of Code 2019, day 20 (Eric Wastl)",
  tiles = " #." .. capitals,
  walls = "#",
  moves = { "east", "south", "west", "north", "portal" },
  solvable = true,
  real_size = { 115, 115 },
}

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

local function is_capital(tile)
  return tile ~= nil and tile >= "A" and tile <= "Z"
end

-- These make a label from the letter beside a dot, the letter beyond that, and the way to them.
local function in_reading_order(near, far, way)
  return way[1] + way[2] > 0 and near .. far or far .. near
end

local function from_dot_outwards(near, far)
  return near .. far
end

-- By label, a list of its gates. A gate is a labelled dot, with the way to its label.
local function find_gates(maze, spell)
  local gates = {}
  for x, y, tile in maze:cells() do
    for _, way in ipairs(tile == "." and ways or {}) do
      local near, far = maze[y + way[2]][x + way[1]], maze:at(x + 2 * way[1], y + 2 * way[2])
      if is_capital(near) and is_capital(far) then
        local label = spell(near, far, way)
        gates[label] = gates[label] or {}
        table.insert(gates[label], { x = x, y = y, way = way })
      end
    end
  end
  return gates
end

-- An outer gate looks out of the ring, and an inner one across its hole.
local function is_outer(maze, gate)
  local x, y = gate.x + 2 * gate.way[1], gate.y + 2 * gate.way[2]
  while maze:at(x, y) == " " or is_capital(maze:at(x, y)) do
    x, y = x + gate.way[1], y + gate.way[2]
  end
  return maze:at(x, y) == nil
end

-- maze.exit has, for each end of a portal, the other end.
--
-- The levels have no end, but with p portals no best path goes below level p * p. So the walk stops
-- there, and "no path" holds for all levels. For on the way to its lowest point a path comes down
-- to each level by one portal for the last time, and afterwards goes up from it by one for the
-- first time. If two levels had the same pair, the stretches between them could be cut out.
local function reading(spell)
  return function(maze)
    local gates = find_gates(maze, spell)
    maze.start, maze.goal, maze.exit = gates.AA[1], gates.ZZ[1], grid(maze.width, maze.height)
    local portals = 0
    for _, ends in pairs(gates) do
      if #ends == 2 then
        maze.exit[ends[1].y][ends[1].x], maze.exit[ends[2].y][ends[2].x] = ends[2], ends[1]
        portals = portals + 1
        for _, gate in ipairs(ends) do
          gate.descent = is_outer(maze, gate) and maze.part.descent or -maze.part.descent
        end
      end
    end
    maze.top, maze.bottom = 0, portals * portals
  end
end

rules.read = reading(in_reading_order)

function rules.starts(maze)
  return { { maze.start.x, maze.start.y } }
end

-- The state has a level only while part 2 is in play.
function rules.step(maze, move, x, y, level)
  if move.name == "portal" then
    local exit = maze.exit[y][x]
    level = exit and level and level + exit.descent
    if level and (level < maze.top or level > maze.bottom) then return end
    if exit then return 1, exit.x, exit.y, level end
  elseif maze[y + move.dy][x + move.dx] == "." then
    return 1, x + move.dx, y + move.dy, level
  end
end

function rules.is_goal(maze, x, y, level)
  return x == maze.goal.x and y == maze.goal.y and (level or 0) == 0
end

rules.promises = {
  {
    breach = "does not have AA and ZZ once each, and every other label twice",
    holds = function(maze)
      local gates = find_gates(maze, in_reading_order)
      for label, ends in pairs(gates) do
        if #ends ~= ((label == "AA" or label == "ZZ") and 1 or 2) then return false end
      end
      return gates.AA ~= nil and gates.ZZ ~= nil
    end,
  },
  {
    breach = "has a letter that is not in exactly one label, or a dot with two labels",
    holds = function(maze)
      local uses = grid(maze.width, maze.height, 0)
      for _, ends in pairs(find_gates(maze, in_reading_order)) do
        for _, gate in ipairs(ends) do
          for distance = 0, 2 do
            local x, y = gate.x + distance * gate.way[1], gate.y + distance * gate.way[2]
            uses[y][x] = uses[y][x] + 1
          end
        end
      end
      for x, y, count in uses:cells() do
        if count > 1 or (count == 0 and is_capital(maze[y][x])) then return false end
      end
      return true
    end,
  },
  {
    breach = "has a passage that opens on empty space",
    holds = function(maze)
      for x, y, tile in maze:cells() do
        for _, way in ipairs(tile == "." and ways or {}) do
          if (maze[y + way[2]][x + way[1]] or " ") == " " then return false end
        end
      end
      return true
    end,
  },
}

-- Turns solid wall into a maze without loops, whose junctions are two tiles apart.
local function dig(made, x, y)
  local stack = { { x, y } }
  made[y][x] = "."
  while #stack > 0 do
    x, y = table.unpack(stack[#stack])
    local choices = {}
    for _, way in ipairs(ways) do
      if made:at(x + 2 * way[1], y + 2 * way[2]) == "#" then choices[#choices + 1] = way end
    end
    if #choices == 0 then
      stack[#stack] = nil
    else
      local dx, dy = table.unpack(pick(choices))
      made[y + dy][x + dx], made[y + 2 * dy][x + 2 * dx] = ".", "."
      stack[#stack + 1] = { x + 2 * dx, y + 2 * dy }
    end
  end
end

-- How far a tile is from the nearest edge of the grid.
local function depth(width, height, x, y)
  return math.min(x, y, width - 1 - x, height - 1 - y)
end

local function doughnut(width, height, least_side)
  width, height = math.max(width, least_side) | 1, math.max(height, least_side) | 1
  local thickness = math.max(3, (math.min(width, height) - 4) // 4 | 1)
  local made = grid(width, height, function(x, y)
    local inward = depth(width, height, x, y) - 2
    return inward >= 0 and inward < thickness and "#" or " "
  end)
  dig(made, 3, 3)
  return made
end

-- Scattered walls in a border, with no hole. A low one has room for labels only at its sides.
local function courtyard(width, height)
  width, height = math.max(width, 7), math.max(height, 5)
  local share, extra = 0.4 * math.random(), height < 9 and 2 or 0
  return grid(width, height, function(x, y)
    local inward = depth(width, height + 2 * extra, x, y + extra) - 2
    return inward < 0 and " " or (inward == 0 or math.random() < share) and "#" or "."
  end)
end

-- The walls that could become gates, on the outer edge and around the hole. Each has a dot behind
-- it and space before it.
local function find_sites(made)
  local outer, inner = {}, {}
  for x, y, tile in made:cells() do
    for _, way in ipairs(tile == "#" and ways or {}) do
      local dx, dy = way[1], way[2]
      if made[y - dy][x - dx] == "." and made[y + dy][x + dx] == " " then
        table.insert(made:at(x + 3 * dx, y + 3 * dy) and inner or outer, { x, y, way })
      end
    end
  end
  return outer, inner
end

-- Takes a random site whose label would touch no other, and reserves it with a stand-in label.
local function take_site(made, sites)
  while #sites > 0 do
    local site = table.remove(sites, math.random(#sites))
    local x, y, dx, dy = site[1], site[2], site[3][1], site[3][2]
    local is_clear = true
    for distance = 1, 2 do
      for _, way in ipairs(ways) do
        local beside = made[y + distance * dy + way[2]][x + distance * dx + way[1]]
        is_clear = is_clear and not is_capital(beside)
      end
    end
    if is_clear then
      made[y][x], made[y + dy][x + dx], made[y + 2 * dy][x + 2 * dx] = ".", "A", "A"
      return site
    end
  end
end

-- Writes a tile and the two before it, or nothing if there is no site.
local function write_site(made, site, tile, label)
  if not site then return end
  local x, y, way = table.unpack(site)
  local outwards = in_reading_order(label:sub(1, 1), label:sub(2, 2), way)
  made[y][x] = tile
  for distance = 1, 2 do
    made[y + distance * way[2]][x + distance * way[1]] = outwards:sub(distance, distance)
  end
end

-- A portal that lacks one of its sites is taken back.
local function write_portal(made, entry, exit, label)
  local is_pair = entry and exit
  write_site(made, entry, is_pair and "." or "#", is_pair and label or "  ")
  write_site(made, exit, is_pair and "." or "#", is_pair and label or "  ")
end

-- Neither it nor its reverse has been drawn before.
local function new_label(is_used)
  local first, second
  repeat first, second = pick(capitals), pick(capitals)
  until first ~= second and not is_used[first .. second]
  is_used[first .. second], is_used[second .. first] = true, true
  return first .. second
end

local function count_portals(made)
  return math.min(27, (made.width + made.height) // 8)
end

-- This is for `gen`, whose seeds must keep their grids. Its courtyards break the habit below.
function rules.generate(width, height, is_real)
  local made = is_real and doughnut(width, height, 15) or courtyard(width, height)
  local outer, inner = find_sites(made)
  write_site(made, take_site(made, outer), ".", "AA")
  write_site(made, take_site(made, outer), ".", "ZZ")
  local is_used = {}
  for _ = 1, count_portals(made) do
    local label = new_label(is_used)
    write_portal(made, take_site(made, is_real and inner or outer), take_site(made, outer), label)
  end
  return made
end

local function touches_wall(made, x, y)
  for _, way in ipairs(ways) do
    if made:at(x + way[1], y + way[2]) == "#" then return true end
  end
  return false
end

-- Those whose letters would be clear of the hole's other walls.
local function roomy(made, sites)
  local kept = {}
  for _, site in ipairs(sites) do
    local x, y, way = table.unpack(site)
    if not touches_wall(made, x + 2 * way[1], y + 2 * way[2]) then kept[#kept + 1] = site end
  end
  return kept
end

-- The sites of each side, in a random order of sides. With a label on each, a file that has lost
-- its trailing spaces still has its margin.
local function one_side_each(sites)
  local sides = {}
  for _, way in ipairs(ways) do
    local side = {}
    for _, site in ipairs(sites) do
      if site[3] == way then side[#side + 1] = site end
    end
    table.insert(sides, math.random(#sides + 1), side)
  end
  return sides
end

-- Opens some walls within the ring, and closes some passages.
local function roughen(made)
  local opened, closed = 0.4 * math.random(), 0.1 * math.random()
  for x, y, tile in made:cells() do
    local is_within = (x + y) % 2 == 1
    for _, way in ipairs(ways) do
      is_within = is_within and (made:at(x + way[1], y + way[2]) or " ") ~= " "
    end
    if is_within and math.random() < (tile == "#" and opened or closed) then
      made[y][x] = tile == "#" and "." or "#"
    end
  end
end

-- Every maze is a doughnut with AA and ZZ outside, and each portal joins its hole to its outside.
-- The legal kind has more loops and dead ends. A label is often the reverse of the one before it.
function rules.generate_test(width, height, is_real)
  local made = doughnut(width + (width < 25 and 10 or 0), height + (height < 25 and 10 or 0), 17)
  if not is_real then roughen(made) end
  local outer, inner = find_sites(made)
  inner = roomy(made, inner)
  local first = one_side_each(outer)
  local function take_outer() return take_site(made, table.remove(first) or outer) end
  write_site(made, take_outer(), ".", "AA")
  write_site(made, take_outer(), ".", "ZZ")
  local is_used, label = {}, nil
  for i = 1, count_portals(made) do
    label = i % 2 == 0 and math.random(3) == 1 and label:reverse() or new_label(is_used)
    write_portal(made, take_site(made, inner), take_outer(), label)
  end
  return made
end

local function being_a_ring(is_outside)
  return {
    breach = "is no ring whose portals join its inner edge to its outer",
    holds = function(maze)
      local has_portal = false
      for _, ends in pairs(find_gates(maze, in_reading_order)) do
        local outside = 0
        for _, gate in ipairs(ends) do
          if is_outside(maze, gate) then outside = outside + 1 end
        end
        if outside ~= 1 then return false end
        has_portal = has_portal or #ends == 2
      end
      return has_portal
    end,
  }
end

rules.habits = {
  being_a_ring(function(maze, gate) return depth(maze.width, maze.height, gate.x, gate.y) == 2 end),
  {
    breach = "has a letter that touches a wall",
    holds = function(maze)
      for x, y, tile in maze:cells() do
        if is_capital(tile) and touches_wall(maze, x, y) then return false end
      end
      return true
    end,
  },
}

rules.examples = {
  { answers = { 23, 26 }, text = [[
         A
         A
  #######.#########
  #######.........#
  #######.#######.#
  #######.#######.#
  #######.#######.#
  #####  B    ###.#
BC...##  C    ###.#
  ##.##       ###.#
  ##...DE  F  ###.#
  #####    G  ###.#
  #########.#####.#
DE..#######...###.#
  #.#########.###.#
FG..#########.....#
  ###########.#####
             Z
             Z
]] },
}

rules.mistakes = {
  {
    name = "portal-is-free",
    cause = "going through a portal takes no step",
    fix = "Count one step from a portal's dot to the dot at its other end.",
    step = function(maze, move, ...)
      local cost, x, y, level = rules.step(maze, move, ...)
      if cost then return move.name == "portal" and 0 or cost, x, y, level end
    end,
  },
  {
    name = "labels-read-outwards",
    cause = "a label is read from its dot outwards, so AB on one side is BA on the other",
    fix = "Read every label rightwards or downwards, wherever its dot is.",
    read = reading(from_dot_outwards),
  },
}

-- Part 2.

-- Walls the ring into rooms that grow from these sites, and gives a grid of each dot's room.
local function make_rooms(made, sites)
  local rooms, dots = grid(made.width, made.height), {}
  for room, site in ipairs(sites) do dots[room], rooms[site[2]][site[1]] = site, room end
  for _, dot in ipairs(dots) do
    for _, way in ipairs(ways) do
      local x, y = dot[1] + way[1], dot[2] + way[2]
      if made[y][x] == "." and not rooms[y][x] then
        dots[#dots + 1], rooms[y][x] = { x, y }, rooms[dot[2]][dot[1]]
      end
    end
  end
  for _, dot in ipairs(dots) do
    local x, y = dot[1], dot[2]
    for _, way in ipairs((x + y) % 2 == 1 and ways or {}) do
      if (rooms[y + way[2]][x + way[1]] or rooms[y][x]) ~= rooms[y][x] then made[y][x] = "#" end
    end
  end
  return rooms
end

-- How far down one must go from the first outer room to the second, if the portal of each inner
-- room leads to the outer one two places later; or nil, if more than twice their number.
local function least_depth(inner, outer)
  local exits, is_seen, waiting = {}, {}, { { outer[1], 0 } }
  for i, room in ipairs(inner) do
    exits[room], exits[outer[i + 2]] = exits[room] or {}, exits[outer[i + 2]] or {}
    table.insert(exits[room], { outer[i + 2], 1 })
    table.insert(exits[outer[i + 2]], { room, -1 })
  end
  for bottom = 0, 2 * #inner do
    local stack = waiting
    waiting = {}
    while #stack > 0 do
      local room, level = table.unpack(table.remove(stack))
      if room == outer[2] and level == 0 then return bottom end
      for _, exit in ipairs(exits[room] or {}) do
        local next_level = level + exit[2]
        if next_level >= 0 and not is_seen[exit[1] + 1000 * next_level] then
          is_seen[exit[1] + 1000 * next_level] = true
          table.insert(next_level > bottom and waiting or stack, { exit[1], next_level })
        end
      end
    end
  end
end

local function shuffled(list)
  local mixed = {}
  for i, item in ipairs(list) do table.insert(mixed, math.random(i), item) end
  return mixed
end

-- Swaps the outer sites about, and keeps each swap that makes the way no shallower.
local function deepen(rooms, inner, outer)
  local function rooms_of(sites)
    local list = {}
    for i, site in ipairs(sites) do list[i] = rooms[site[2]][site[1]] or -1 end
    return list
  end
  local deepest, wanted = -1, math.random(#inner + 2)
  for _ = 1, 30 * #inner do
    local a, b = math.random(#outer), math.random(#outer)
    outer[a], outer[b] = outer[b], outer[a]
    local needed = least_depth(rooms_of(inner), rooms_of(outer)) or -1
    if needed < deepest then outer[a], outer[b] = outer[b], outer[a] end
    deepest = math.max(deepest, needed)
    if deepest >= wanted then break end
  end
end

-- As in a real input the ring is in pieces, so the way leads through the levels.
local function ring_of_rooms(width, height, is_real)
  local made = doughnut(width + (width < 25 and 10 or 0), height + (height < 25 and 10 or 0), 17)
  if not is_real then roughen(made) end
  local outer_sites, inner_sites = find_sites(made)
  local first, inner, outer = one_side_each(outer_sites), {}, {}
  inner_sites = roomy(made, inner_sites)
  for _ = 1, count_portals(made) + 2 do inner[#inner + 1] = take_site(made, inner_sites) end
  for _ = 1, #inner + 2 do
    outer[#outer + 1] = take_site(made, table.remove(first) or outer_sites)
  end
  while #inner > 0 and #inner + 2 > #outer do write_site(made, table.remove(inner), "#", "  ") end
  if #inner == 0 then return made end
  outer = shuffled(outer)
  deepen(make_rooms(made, { table.unpack(outer, 1, #inner - math.random(0, 2)) }), inner, outer)
  write_site(made, outer[1], ".", "AA")
  write_site(made, outer[2], ".", "ZZ")
  local is_used = {}
  for i, site in ipairs(inner) do write_portal(made, site, outer[i + 2], new_label(is_used)) end
  return made
end

local levels = {
  state = { "level" },
  starts = function(maze) return { { maze.start.x, maze.start.y, 0 } } end,
  generate = ring_of_rooms,
  promises = { table.unpack(rules.promises) },
  mistakes = {
    {
      name = "exit-on-any-level",
      in_part = 2,
      cause = "ZZ ends the walk on any level",
      fix = "Stop at ZZ only on level 0.",
      is_goal = function(maze, x, y) return rules.is_goal(maze, x, y) end,
    },
    {
      name = "levels-above-the-top",
      in_part = 2,
      cause = "an outer portal can be entered on level 0",
      fix = "On level 0, treat every outer portal as a wall.",
      read = function(maze)
        rules.read(maze)
        maze.top = -maze.bottom
      end,
    },
    table.unpack(rules.mistakes),
  },
}
table.insert(levels.promises, being_a_ring(is_outer))

rules.parts = { { descent = 0 }, { descent = 1, optional = true, changes = levels } }

return rules
