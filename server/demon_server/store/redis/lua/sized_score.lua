#!lua flags=allow-oom
-- Sets a member's score, or with none removes it. The member '' keeps the total of the sizes.
local board, sizes, member, score = KEYS[1], unpack(ARGV)

local before = redis.call('ZSCORE', board, member) or 0
if score then
  redis.call('ZADD', board, score, member)
else
  redis.call('ZREM', board, member)
end
redis.call('ZINCRBY', board, (score or 0) % sizes - before % sizes, '')
