-- Shared by the scripts that tell other nodes. `own` is '1' if the caller is itself subscribed.
-- Most tables are served by one node, which then pays nothing for news.
local function others_listen(channel, own)
  return redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2] > tonumber(own)
end
