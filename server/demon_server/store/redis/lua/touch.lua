-- Shared by the scripts that hand out commits which another connection appended. From Redis 7.2,
-- WAIT covers only what came before the caller's own last write. So this makes a write that changes
-- nothing, and that goes to the replicas but not to the disk.
local function touch(log)
  local last = redis.call('LINDEX', log, -1)
  if last then
    redis.set_repl(redis.REPL_REPLICA)
    redis.call('LSET', log, -1, last)
    redis.set_repl(redis.REPL_ALL)
  end
end
