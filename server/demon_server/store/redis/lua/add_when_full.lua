#!lua flags=allow-oom
-- Runs one HSET or ZADD, which a full Redis would refuse outside a script.
return redis.call(ARGV[1], KEYS[1], ARGV[2], ARGV[3])
