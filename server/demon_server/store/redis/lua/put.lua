#!lua
--include document
