-- Finds misspelt names. To Lua a field that nobody reads, or that nobody has set, is no fault, and
-- a script may keep fields of its own beside ours. So the script's text is the witness: a name is
-- in doubt only if the text sets it and never reads it, or the reverse. Such a name is refused if
-- it is near a right one, and gets a warning if not.

local source, warn, blame = ...

local spelling = { blame = blame } -- which raises an error at the line where a function is defined

-- Near names.

-- Letters added, dropped, changed or swapped.
local function distance(a, b)
  local rows = {}
  for i = 0, #a do
    rows[i] = { [0] = i }
    for j = 1, #b do
      local least = i == 0 and j or math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1,
        rows[i - 1][j - 1] + (a:byte(i) == b:byte(j) and 0 or 1))
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        least = math.min(least, rows[i - 2][j - 2] + 1)
      end
      rows[i][j] = least
    end
  end
  return rows[#a][#b]
end

local function bare(name)
  return (name:lower():gsub("[-_ ]", ""))
end

-- The key of `names` that `name` could be a slip for; or nil. Capitals and hyphens do not count.
function spelling.nearest(name, names)
  local best, least = nil, math.huge
  for other in next, names do
    if type(other) == "string" and other ~= name then
      local a, b = bare(name), bare(other)
      local most = math.min(#a, #b) > 5 and 2 or math.max(#a, #b) > 1 and 1 or 0
      local apart = math.abs(#a - #b) <= most and distance(a, b) or math.huge
      if apart <= most and (apart < least or apart == least and other < best) then
        best, least = other, apart
      end
    end
  end
  return best
end

function spelling.set_of(words)
  local set = {}
  for word in words:gmatch("[%a_][%w_]*") do set[word] = true end
  return set
end

-- The script's text.

local function is_in_comment(before)
  return before:gsub("%b\"\"", ""):gsub("%b''", ""):find("--", 1, true) ~= nil
end

-- For each mention of the name outside comments: its place, and its line before and after it.
local function mentions(name)
  local at = 0
  return function()
    while true do
      at = source:find(name, at + 1, true)
      if not at then return end
      local start = at
      while start > 1 and source:byte(start - 1) ~= 10 do start = start - 1 end
      local before, after = source:sub(start, at - 1), source:match("[^\n]*", at + #name)
      if not (before:find("[%w_]", -1) or after:find("^[%w_]") or is_in_comment(before)) then
        return at, before, after
      end
    end
  end
end

local function is_assigned(before, after)
  return (after .. " "):find("^[\"']?%]?%s*=[^=]") or before:find("function%s+[%w_.:]*$")
end

-- Or it seems to be one of several, as in `a, b = 1, 2`.
local function is_target(before, after)
  return is_assigned(before, after) or after:find("^%s*,[%w_.,%[%] ]*=[^=]")
end

-- A name in quotes may come to be a key in either way.
local roles = {
  any = function() return true end,
  read = function(before, after)
    return before:find("[.:\"']", -1) and not is_assigned(before, after)
  end,
  set = function(before, after) return before:find("[\"']", -1) or is_target(before, after) end,
}

-- The place of the first mention in that role, and how many there are.
local function find(name, role)
  local first, count = nil, 0
  for at, before, after in mentions(name) do
    if role(before, after) then first, count = first or at, count + 1 end
  end
  return first, count
end

function spelling.is_read(name)
  return find(name, roles.read) ~= nil
end

function spelling.is_called(name)
  return find(name, function(_, after) return after:find("^%s*[({\"']") end) ~= nil
end

function spelling.is_mentioned_twice(name)
  return select(2, find(name, roles.any)) > 1
end

local function placed(at, message)
  if not at then return message end
  return ("script:%d: %s"):format(select(2, source:sub(1, at):gsub("\n", "")) + 1, message)
end

function spelling.refuse(name, fault, meant)
  local at = find(name, roles.set) or find(name, roles.any)
  error(placed(at, ("%s; did you mean '%s'?"):format(fault, meant)), 0)
end

-- Fields that are set.

-- The keys of `owner` that are words, are not in `known` and are never read, in order.
local function unread_fields(owner, known)
  local names = {}
  for name in next, owner do
    if type(name) == "string" and #name > 1 and not known[name] and not spelling.is_read(name) then
      names[#names + 1] = name
    end
  end
  table.sort(names)
  return names
end

-- `known` is the set of fields that have a meaning there. The others are left in peace if the table
-- is one whose keys a script may well compute.
function spelling.check_fields(owner, what, known, has_free_keys)
  for _, name in ipairs(unread_fields(owner, known)) do
    local meant = spelling.nearest(name, known)
    if meant and owner[meant] == nil then
      spelling.refuse(name, ("'%s' is not a field of %s"):format(name, what), meant)
    elseif not has_free_keys then
      local fault = ("'%s' in %s means nothing to mazebench"):format(name, what)
      warn(placed(find(name, roles.set), fault))
    end
  end
end

-- Fields that are read.

-- Of Lua, so a script may look to see whether they are there.
local withheld = spelling.set_of([[_G _VERSION arg bit bit32 collectgarbage coroutine debug dofile
  getmetatable io jit load loadfile loadstring mod next os package pcall randomseed rawequal rawget
  rawlen rawset require setmetatable unpack utf8 warn xpcall]])

local function declared_names()
  local names = {}
  local patterns = { "%f[%w_, ][%w_, ]+=[^=]", "function[^(\n]*%b()", "for ([%w_, ]+) in " }
  for _, pattern in ipairs(patterns) do
    for words in source:gmatch(pattern) do names[#names + 1] = words end
  end
  local set = spelling.set_of(table.concat(names, " "))
  for word in ("and do else elseif for function if local not or return then"):gmatch("%a+") do
    set[word] = nil
  end
  return set
end

-- A metatable that sees the reading of a field that is never set. Without `what`, it is for the
-- globals. It is slow only for the first miss of a name that is not yet in the set `is_cleared`.
function spelling.guard(what, is_cleared)
  is_cleared = is_cleared or {}
  local function is_use(before) return (before:find("[.:\"']", -1) ~= nil) == (what ~= nil) end
  local function is_definition(before, after)
    return is_use(before) and roles.set(before, after) and not before:find("local%s[%w_, ]*$")
  end
  return {
    __index = function(owner, name)
      if type(name) ~= "string" or is_cleared[name] then return nil end
      is_cleared[name] = true
      local at = name:find("^[%a_][%w_]*$") and not withheld[name] and find(name, is_use)
      if not at or find(name, is_definition) then return nil end
      local fault = what and ("%s has no field '%s'"):format(what, name)
        or ("the variable '%s' is never set"):format(name)
      local meant = spelling.nearest(name, owner)
        or not what and spelling.nearest(name, declared_names())
      if meant then error(("%s; did you mean '%s'?"):format(fault, meant), 0) end
      warn(placed(at, fault .. ", so it is nil"))
    end,
  }
end

return spelling
