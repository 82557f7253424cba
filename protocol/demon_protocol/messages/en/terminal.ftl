### The terminal client. A line has at most 80 characters.

terminal-nowhere-to-go = The { $card } has nowhere to go.

## The first screen. A hint follows its entry on the same line.

terminal-tagline = Nerts against everyone, Canfield alone
terminal-bots = Race the bots
terminal-bots-hint = Nerts, dealt at once
terminal-set-up = Set up a race
terminal-set-up-hint = the game, and how many bots
terminal-solo = Play solo
terminal-solo-hint = Canfield and its cousins
terminal-daily = Daily games
terminal-daily-hint = the same for everyone
terminal-open = Open a table
terminal-open-hint = with a link to share
terminal-join = Join a table
terminal-join-hint = by its link or code
terminal-quick-match = Quick match
terminal-quick-match-hint = rated, against people
terminal-activity = rated, { $playing } playing, { $searching } searching
terminal-public = Public tables
terminal-find = Find a party
terminal-find-hint = on this network
terminal-name = Your name
terminal-statistics = Statistics
terminal-rank = Rank and history
terminal-rank-hint = and playing on another device
terminal-ignored = Muted and blocked
terminal-about = About this server
terminal-quit = Quit
terminal-join-party = Join the party
