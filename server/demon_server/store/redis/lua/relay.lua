#!lua flags=allow-oom
-- KEYS[1] is the log. It is named so that a cluster runs this on the shard of its listeners.
local channel, own, message = unpack(ARGV)
--include news

if others_listen(count_listeners(channel), 1, own) then
  redis.call('SPUBLISH', channel, message)
end
