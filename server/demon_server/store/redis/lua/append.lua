#!lua
-- The arbitration: of all the commits decided on one head, the first to get here is appended.
-- Returns 1 if this call appended, and otherwise what the caller has missed, as read.lua would.
-- A repeat finds its own commit there.
local log, after, commit, channel, own, prefix = KEYS[1], unpack(ARGV)
--include log news touch

local last = redis.call('LINDEX', log, -1)
if (last and head_of(last) or START) ~= after then
  touch(log)
  return following(log, after)
end

-- Nothing is rolled back, so the write comes last. The hint is delivered after the script ends.
if others_listen(channel, own) then
  redis.call('SPUBLISH', channel, prefix .. head_of(commit))
end
redis.call('RPUSH', log, commit)
return 1
