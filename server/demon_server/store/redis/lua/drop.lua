#!lua flags=allow-oom
-- Drops a log and its snapshot, unless the log has grown past the given head.
--include log

local last = redis.call('LINDEX', KEYS[1], -1)
if last and head_of(last) == ARGV[1] then
  redis.call('UNLINK', unpack(KEYS))
end
