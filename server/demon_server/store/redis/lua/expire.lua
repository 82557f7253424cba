#!lua flags=allow-oom
-- Gives a log and its snapshot one instant at which to expire, or with no argument none.
--include clock

local at_ms = ARGV[1] and now_ms() + ARGV[1]
for _, key in ipairs(KEYS) do
  if at_ms then
    redis.call('PEXPIREAT', key, at_ms)
  else
    redis.call('PERSIST', key)
  end
end
