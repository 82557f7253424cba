#!lua flags=allow-oom
-- Raises the format's mark and never lowers it, though two releases start at once. Returns the mark.
local key, format = KEYS[1], ARGV[1]

local found = tonumber(redis.call('GET', key) or 0)
if found and found < tonumber(format) then
  redis.call('SET', key, format)
end
return redis.call('GET', key)
