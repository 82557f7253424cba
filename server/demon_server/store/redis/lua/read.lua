#!lua flags=no-writes
--include log
return following(KEYS[1], ARGV[1])
