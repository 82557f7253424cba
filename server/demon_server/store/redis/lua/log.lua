-- Shared by the scripts that read a log. A log is a list, and each item starts with its head: the
-- commit's number (8 bytes, big-endian) and then its id. The head of an empty log is all zeros.
local HEAD_BYTES = 16
local START = string.rep('\0', HEAD_BYTES)

local function number_of(item)
  return (struct.unpack('>I8', item))
end

local function head_of(item)
  return string.sub(item, 1, HEAD_BYTES)
end

-- The list index of the commit at `head`, which is -1 for the start, or nil if it is not there.
local function find(log, head)
  local first = redis.call('LINDEX', log, 0)
  local index = number_of(head) - (first and number_of(first) or 1)
  if head == START then
    return index == -1 and index or nil
  end
  local item = index >= 0 and redis.call('LINDEX', log, index)
  return item and head_of(item) == head and index or nil
end

-- Up to PAGE commits after `head`, or false if the log does not hold it.
local function following(log, head)
  local index = find(log, head)
  return index and redis.call('LRANGE', log, index + 1, index + PAGE) or false
end
