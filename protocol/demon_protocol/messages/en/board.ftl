### The card table, in races and solo games. Much of this is only for a screen reader.
### $card and $pile are messages from card.ftl.

board-how-to-play = How to play
board-menu = Menu
# Buttons that pause a game, and resume it.
board-pause = Pause
board-play-on = Play on
board-round-over = The round is over
board-left-unsettled = You left before the server had your last plays, so they may be lost.
board-sound = Sound
board-paused = Paused
board-paused-by-host = The host has paused the game.
board-table = Card table
# The large button with which a player whose reserve is empty ends the round.
board-call = Call!
# A headline, in large letters over the cards.
board-you-won = You won!
# $what is a card or a pile.
board-no-play = { $what } has no play.
board-playable = Can go to a foundation

## What happens at the table.

board-shifted = Stuck! Every stock shifts by one card.
board-new-deal = A new deal.
board-choose-base = Choose a card to start the foundations.
# Headlines. To go out is to empty one's reserve and call.
board-you-out = You’re out first!
board-go = Go!
# The stock has been turned.
board-turned = Turned.
board-waste-returned = The waste goes back to the stock.
# A headline. $team is one name, or “Ann & Bob”. $count is how many players that is.
board-out =
    { $count ->
       *[other] { $team } went out!
    }
# $count is more than 8.
board-many-moves = { $count } moves.
board-turned-up = Turned up the { $card }.
# $card went with $more others. $target is column (with its $number), foundation, reserve or waste.
board-carried =
    { $more ->
        [0] { $card }
       *[other] { $card } and { $more } more
    } { $target ->
        [column] to column { $number }
        [reserve] to reserve
        [waste] to waste
       *[foundation] to a foundation
    }.
# The $card of board-carried, when its face was not seen.
board-some-card = A card
# Two cards raced for one pile. $margin is board-milliseconds or board-seconds.
board-contest-lost = { $name } was quicker by { $margin }
board-contest-won = You beat { $name } by { $margin }
board-milliseconds = { $ms } ms
board-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s

## What a screen reader says of each pile and player.

board-program = { $name } (program)
# $founded cards have gone to the foundations.
board-nameplate =
    { $presence ->
        [left] { $name } (left)
        [away] { $name } (away)
       *[here] { $name }
    }: { $reserve } in the reserve, { $founded } founded
# A button on a column whose $count middle cards are hidden.
board-unfold = +{ $count }: show all of { $pile }
board-pile-empty = { $pile }: empty
board-stock-empty = { $pile }: empty, turn the waste over
board-stock-spent = { $pile }: used up
board-empty-foundation = { $pile }: empty, starts with rank { $rank }
# $suit is card-suit or card-colour.
board-suit-foundation = Foundation for { $suit }: empty, starts with rank { $rank }
# $cards is every card, with commas between them.
board-column = { $pile }: { $cards }
board-pile-hidden = { $pile }: { board-pile-size }
board-pile-top = { $pile }: { $card }, { board-pile-size }
# $cards is those under the top card, with commas between them.
board-pile-spread = { $pile }: { $card }, on { $cards }, { board-pile-size }
board-pile-size =
    { $size ->
        [one] { $size } card
       *[other] { $size } cards
    }

## The keyboard. The letters of the keys are the same in every language.

# The space bar. It is also printed above the stock, so keep it short.
board-key-space = Space
board-key-digits = 1 to 9, 0
board-key-shift = Shift + a pile’s key
board-key-arrows = ← → and Enter
board-does-turn = Turn the stock
board-does-reserve = Play the reserve’s top card
board-does-waste = Play the waste’s top card
board-does-column = Play from that column
board-does-fan = Play from that fan
board-does-pick = Pick it up; then a column’s key, or F for a foundation, puts it down
board-does-depth = Pick up more or less of a column
board-does-walk = Go from pile to pile, and use that one as its key would
board-does-call = Call, when your reserve is empty
# What was picked up has been put back.
board-put-back = Put back.
board-nothing-to-play = { $pile } has no card to play.
board-picked-up = { $pile } picked up. Choose where it goes.
# The deepest card of those that are picked up.
board-picked-from = From the { $card }.
board-key-backspace = Backspace
board-does-hint = Hint; press it again to make the move
board-does-undo = Undo
board-does-redo = Redo
board-does-restart = Restart the deal
board-does-new-deal = New deal
board-does-ready = Ready for the next round
board-does-chat = Chat
board-does-vote = Vote when stuck
board-does-host-pause = Pause, for the host of a private table
board-help-keys = Keys
board-help-title = How to play { $title }
board-help-tap = Tap or click a card to play it, or drag it to choose where it goes. Tap the face-down stock to turn it.
board-help-slide = While you have a gap, drop a card on a column to slide it under.
