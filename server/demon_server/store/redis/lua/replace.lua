#!lua flags=allow-oom
-- Runs when memory is full too, since a log can be trimmed only once its rounds are stored packed.
local log, commit = KEYS[1], ARGV[1]

redis.call('DEL', log)
redis.call('RPUSH', log, commit)
