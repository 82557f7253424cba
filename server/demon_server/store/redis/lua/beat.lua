#!lua flags=allow-oom
-- Runs when memory is full too, or every node would take the others for dead.
local nodes, node, lasts_ms = KEYS[1], unpack(ARGV)
--include clock

local now = now_ms()
redis.call('ZADD', nodes, now + lasts_ms, node)
redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)
return {now, redis.call('ZRANGE', nodes, 0, -1)}
