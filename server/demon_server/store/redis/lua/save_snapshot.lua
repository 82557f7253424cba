#!lua flags=allow-oom
-- Runs when memory is full too, since trimming frees more than a snapshot takes.
local log, key = unpack(KEYS)
local snapshot, trim = unpack(ARGV)
--include log

local index = find(log, head_of(snapshot))
local saved = redis.call('GETRANGE', key, 0, HEAD_BYTES - 1)
if not index or index < 0 or (saved ~= '' and number_of(saved) > number_of(snapshot)) then
  return
end

-- A snapshot lives exactly as long as its log.
local expiry = redis.call('PEXPIRETIME', log)
if expiry > 0 then
  redis.call('SET', key, snapshot, 'PXAT', expiry)
else
  redis.call('SET', key, snapshot)
end
if trim == '1' then
  redis.call('LTRIM', log, index, -1)
end
