## The screen that opens a replay from a file.

saved-replay-title = Watch a saved round
saved-replay-lead = Choose a round that the bots’ arena has saved. The file stays on this device.
saved-replay-refused = That file is not a saved replay, or it is damaged.
saved-replay-open = Open a replay
saved-replay-another = Open another
