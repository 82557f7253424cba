-- Shared by the scripts that tell other nodes. Most tables are served by one node, which then pays
-- nothing for news.
local function count_listeners(...)
  return redis.call('PUBSUB', 'SHARDNUMSUB', ...)
end

-- For the i-th of the counted channels. `own` starts with '1' if the caller is itself subscribed.
local function others_listen(listeners, i, own)
  return listeners[2 * i] > string.byte(own) - string.byte('0')
end
