#!lua flags=allow-oom
-- As read.lua, for a caller whose next WAIT must cover the commits that it is given.
--include log touch

local commits = following(KEYS[1], ARGV[1])
if commits and #commits > 0 then
  touch(KEYS[1])
end
return commits
