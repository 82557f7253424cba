#!lua flags=allow-oom
--include document
