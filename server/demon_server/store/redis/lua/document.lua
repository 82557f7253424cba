local key, replaces, data = KEYS[1], unpack(ARGV)

if (redis.call('HGET', key, 'version') or '0') ~= replaces then
  return 0
end
redis.call('HSET', key, 'version', replaces + 1, 'data', data)
return 1
