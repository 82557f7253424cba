### A solo game. A deal is one shuffle of the cards, and has a number. A record is a game saved as
### a file. A game is assisted if the player had help. $game is a title, such as Canfield.

## The bar. Its buttons have room for one short word.

solo-hint = Hint
solo-undo = Undo
solo-redo = Redo
solo-new-deal = New deal
# P is the key, in every language.
solo-pause-key = Pause (P)
# For a screen reader. <time/> is the game's clock.
solo-pause-at = <hidden>Pause at</hidden><time/>
solo-resume-at = <hidden>Resume at</hidden><time/>

## Short facts about a game, in a row.

solo-balance = Balance { $amount }
# Through the stock.
solo-pass = Pass { $pass } of { $passes }
solo-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
solo-winnable =
    { $difficulty ->
        [easy] Winnable, easy
        [medium] Winnable, medium
        [hard] Winnable, hard
       *[any] Winnable
    }
solo-daily-deal = Daily deal, { $day }
solo-numbered-deal = Deal { $deal }
solo-assisted = Assisted
solo-uncounted = Does not count
solo-house-rules =
    { $count ->
        [one] { $count } house rule
       *[other] { $count } house rules
    }

## The menu and its dialogs.

solo-finish-game = Finish this game
solo-restart-deal = Restart this deal
solo-options = Game and options
solo-number-and-link = Deal number and link
solo-daily-deals = Daily deals
solo-export = Export this game
solo-import = Import a game
solo-play-another = Play another
solo-deal-number = Deal number
# A button: deal the cards.
solo-deal = Deal
solo-next-number = Next number
solo-todays-deal = Today’s deal of { $game }
solo-no-number = This game came from a record, so it has no deal number.
solo-this-deal = This is deal { $deal }. Its link gives anyone the same cards.
solo-deal-link = Link to this deal
solo-pile-cards = Its cards, from the first to the last
solo-pile-stuck = None of these cards can move.
solo-pile-to-foundation = { CAPITAL($card) } to a foundation
solo-pile-to-column = { CAPITAL($card) } to column { $column }

## Questions, each with its answers.

solo-changed = The game has changed since you asked. { $question }
solo-give-up-question = Give up the game under way?
solo-give-up-yes = Give it up
solo-give-up-no = Keep playing it
solo-give-up-go-back = Go back to that game
# Each of the next three is followed by one of the two after them.
solo-ending-uncounted = A new deal would end your game of { $game }, which does not count in your statistics.
solo-ending-lost =
    { $money ->
        [pays] A new deal would end your game of { $game }, which would count as lost and pay you ${ $amount }.
        [costs] A new deal would end your game of { $game }, which would count as lost and cost you ${ $amount }.
       *[none] A new deal would end your game of { $game }, which would count as lost.
    }
solo-ending-moves = That record would take back the moves made since its export.
# With its $warning, at most 400 characters.
solo-at-stake-deal =
    { $moves ->
        [one] { $warning } That game is deal { $deal }, with { $moves } move made.
       *[other] { $warning } That game is deal { $deal }, with { $moves } moves made.
    }
solo-at-stake-record =
    { $moves ->
        [one] { $warning } That game is from a record, with { $moves } move made.
       *[other] { $warning } That game is from a record, with { $moves } moves made.
    }
solo-import-question = Import this record?
solo-import-yes = Import it
solo-export-question = Export before the game is over?
solo-export-warning = A record shows the face-down cards, so a win will be marked as assisted and set no best time.
solo-export-yes = Export it
solo-restart-question = Restart this deal?
solo-restart-warning = Your moves are taken back and the clock starts again. One Redo brings both back.
solo-restart-unaided-warning = { solo-restart-warning } A win will be marked as assisted.
solo-restart = Restart
solo-restart-no = Keep playing

## The end of a game.

solo-as-good-as-won = This game is as good as won.
solo-finish = Finish it
solo-stuck = No useful move is left.
solo-deal-again = Deal again
# The headline for a finished game that does not count.
solo-played-out = Played out
solo-tally-time = Time
solo-tally-moves = Moves
solo-tally-streak = Streak
solo-tally-winnings = Winnings
solo-tally-balance = Balance
solo-uncounted-seen = This game does not count, since you had seen its cards before, or been shown the win. Finishing it changed no statistic or balance.
solo-uncounted-record = This game does not count, since it came from a record. Finishing it changed no statistic or balance.
solo-won-assisted = This win is marked as assisted, since it used undo, the coach or an export.
solo-wins =
    { $played ->
        [one] You have won { $won } of { $played } game of { $game }.
       *[other] You have won { $won } of { $played } games of { $game }.
    }
solo-house-wins =
    { $played ->
        [one] You have won { $won } of { $played } game of { $game } under house rules.
       *[other] You have won { $won } of { $played } games of { $game } under house rules.
    }
solo-best-time = This is your best time.
# “Them” is the house rules of solo-house-wins.
solo-house-best-time = This is your best time under them.
solo-play-again = Play again

## Refusals.

solo-file-unreadable = { $file } could not be read.
solo-file-too-large = { $file } is too large to be one game’s record.
solo-not-won-yet = This game is not plainly won yet.
solo-nothing-to-undo = There is no move to take back.
solo-nothing-after = There is no move after move { $move } to take back.
solo-nothing-to-redo = There is no move to make again.
solo-too-many-moves = A game may have { $most } moves. Undo some, or deal anew.
solo-too-many-records = That is too many long records at once. Wait a little.
solo-cannot-export = Only a solo game can be exported as a record.
solo-none-winnable = No deal that can be won turned up under these rules. Change them, or turn off “{ settings-winnable }”.
solo-standard-rules-only = Deals are known to be winnable only under a solo game's standard rules.
