### The terminal's menus for solo games. A message that ends in `-hint` follows its entry on one line.
### “Helped” is what the page calls assisted, and a record is a game saved as a file.

terminal-deal-by-number = Deal by number
terminal-which-deal = Which deal?
terminal-same-number = The same number gives everyone the same cards.
terminal-todays-deal = Today's deal
terminal-more-days-hint = the calendar and past days
# To found a card is to play it to a foundation.
terminal-auto-found = Found safe cards by themselves
terminal-another-game = Another game
terminal-another-game-hint = this one waits for you
terminal-import-hint = from a record's file
terminal-restart-text = Your moves are taken back and the clock starts again.
terminal-restart-redo = One redo brings both back.
terminal-restart-helped = A win will count as helped.
terminal-give-up = Give up this game?
terminal-game-changed = The game has changed since you asked.

## Records.

terminal-export-warning = A record shows the face-down cards, so a win will count as helped.
terminal-export-to = Export to which file?
terminal-replace-file = Replace that file?
terminal-exported = The record is in { $path }
terminal-import-from = Import which file?
terminal-no-file = There is no file at { $path }
terminal-which-path = A name in { $folder }, or a whole path.

## The coach.

terminal-hint-hint = from the cards that you have seen
terminal-can-win-hint = looks at the face-down cards
# Make the move of a hint.
terminal-play-hinted = Play it
terminal-playing-out = Playing the win out
# After “Stop”. The key y makes the next move.
terminal-stop-hint = y then steps on, a move at a time
terminal-winnable-note = It applies from your next deal.

## The daily games. To catch up is to win the deal of an earlier day.

terminal-daily-race-hint = the same cards and bots for everyone
terminal-calendar-hint = and a result to share
terminal-past-days = Past days
terminal-past-days-hint = these add to no streak
terminal-next-daily = The same for everyone. The next come in { $hours } h { $minutes } min, at midnight UTC.
# It explains the marks in the calendar.
terminal-calendar-key = * won on the day   + caught up   ? begun   x win shown
terminal-latest-win = Your latest win, to share
# Of one day's deal.
terminal-day-unplayed = not played yet
terminal-day-begun = begun
terminal-day-shown = you were shown the win
terminal-day-won =
    { $assisted ->
        [yes] won in { $time }, helped
       *[no] won in { $time }
    }
terminal-daily-totals =
    { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    } in a row, { $best } at best, and { $won ->
        [one] { $won } day
       *[other] { $won } days
    } won in all.

## Statistics. The headings of columns have at most 7 letters each, so abbreviate.

terminal-solo-games-of = Solo games of { $name }
# Games played.
terminal-column-played = played
terminal-column-helped = helped
terminal-column-streak = streak
# The longest streak, and the fastest win.
terminal-column-longest = longest
terminal-column-fastest = fastest
# Cards played to the foundations.
terminal-column-cards = founded
terminal-no-statistics = A game counts once it is won, or given up after a move.
terminal-balance = Casino balance: { $amount } of play money.
terminal-past-games = Your past solo games
terminal-no-past-games = A game is listed once it is won, or given up after a move.
# Short facts about a past game.
terminal-past-daily = daily deal of { $day }
terminal-past-helped = helped
terminal-statistics-reset = Your solo statistics are reset.
