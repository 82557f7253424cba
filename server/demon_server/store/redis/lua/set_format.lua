#!lua flags=allow-oom
-- A restore sets the format's mark, and must be able to do so on a Redis that is full.
redis.call('SET', KEYS[1], ARGV[1])
