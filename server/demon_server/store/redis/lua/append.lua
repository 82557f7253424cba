#!lua
-- The arbitration: of all the commits decided on one head, the first to get here is appended.
-- KEYS has a log for each append. ARGV has their channels, then the appends, then a prefix for news.
-- An append is `own` (one digit), the head that it follows, and then the commit.
-- Each gets 1 if this call appended it, and otherwise what its caller has missed, as in read.lua.
-- A repeat finds its own commit there.
--include log news touch
local count = #KEYS
local listeners = count_listeners(unpack(ARGV, 1, count))
local outcomes = {}

for i, log in ipairs(KEYS) do
  local append = ARGV[count + i]
  local after = string.sub(append, 2, HEAD_BYTES + 1)
  local last = redis.call('LINDEX', log, '-1')
  if (last and head_of(last) or START) ~= after then
    touch(log)
    outcomes[i] = following(log, after)
  else
    -- Nothing is rolled back, so the write comes last. News is delivered after the script ends.
    local commit = string.sub(append, HEAD_BYTES + 2)
    if others_listen(listeners, i, append) then
      redis.call('SPUBLISH', ARGV[i], ARGV[#ARGV] .. head_of(commit))
    end
    redis.call('RPUSH', log, commit)
    outcomes[i] = 1
  end
end
return outcomes
