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

## Keys and dialogs. A key's letter is the same in every language.

# The names of three keys, as on the keyboard. Sentences that say “press enter” must agree.
terminal-key-space = space
terminal-key-enter = enter
terminal-key-escape = esc
# The space bar, above a narrow stock: at most 4 letters.
terminal-key-space-short = spc
# In the frame of a dialog.
terminal-escape-closes = esc closes
# The state of a setting.
terminal-on = on
terminal-off = off

## Figures.

terminal-dollars =
    { $negative ->
        [yes] -${ $amount }
       *[no] ${ $amount }
    }
terminal-date-and-time = { $date } { $time }
terminal-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## The top line. Its facts have dots between them and share the line, so keep each very short.

terminal-reconnecting = reconnecting…
terminal-server-waiting = the server is waiting…
# The window is too small.
terminal-enlarge = enlarge to { $columns }x{ $rows }
terminal-queued = in the queue
terminal-connected = connected
terminal-fact-uncounted = does not count
# Through the stock.
terminal-fact-pass = pass { $turn } of { $passes }
terminal-fact-winnable =
    { $difficulty ->
        [easy] winnable, easy
        [medium] winnable, medium
        [hard] winnable, hard
       *[any] winnable
    }
# The daily deal of that date.
terminal-fact-daily = daily { $day }
# The number of a shuffle.
terminal-fact-deal = deal { $deal }
terminal-fact-table = table { $code }
terminal-fact-round = round { $round }
terminal-fact-watching = watching

## What has gone wrong.

terminal-failed = The terminal client failed.
terminal-seat-not-kept = Your seat cannot be kept for next time. { $reason }
# Of what the player has typed. One of the next three may follow.
terminal-will-not-do =
    { $field ->
        [name] That name will not do.
        [code] That code will not do.
        [deal] That deal number will not do.
       *[other] That text will not do.
    }
terminal-too-long = It may have at most { $most } characters.
terminal-too-long-with-accents = It is too long, once its accents are counted.
terminal-blank = It needs at least one visible character.
# $reason is the system's own words.
terminal-file-error =
    { $code ->
        [ENOENT] { $path }: No such file or directory.
        [EACCES] { $path }: Permission denied.
        [EISDIR] { $path }: Is a directory.
        [ENOSPC] { $path }: No space left on device.
       *[other] { $path }: { $reason }.
    }
