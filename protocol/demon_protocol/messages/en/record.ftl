### What is wrong with a deal's number, or with a record: a solo game saved as JSON.
###
### Keys in "double quotes" and examples of cards, piles and moves are what the player types, so
### they stay as they are. $typed is what they gave, in quotes. $why is a whole sentence.

record-bad-number = A deal's number has 1 to { $most } digits, so { $typed } is not one.
# PySolFC is another program, where “ms” may come before a deal's number.
record-ms-number = From { $first } up, PySolFC's ms deals use another shuffle, which is not dealt here. Deal { $number } without the ms has different cards.
record-bad-card = { $typed } is not a card. Write a rank and a suit: AS, 7D, 10H.
# The word “turn” is typed as it is.
record-bad-move = { $typed } is not a move. Write turn, or a card and two piles: JS w f.
record-bad-pile = { $typed } is not a pile. The piles are r (or r1 to r4), s, w, f, and t1 and up.
record-json-value = expecting value
record-json-comma = expecting ',' delimiter
record-json-colon = expecting ':' delimiter
record-json-key = expecting property name enclosed in double quotes
record-json-surplus = surplus data
record-json-string = unterminated string
record-json-control = invalid control character
record-not-text = This is not a record: it is not UTF-8 text. A record is JSON, saved as UTF-8.
record-illegal-move = Move { $number } ({ $move }) is illegal. { $why }
record-missing-key = The record has no "{ $key }".
record-too-long = A record may be { $most } characters long at most.
record-too-deep = A record may nest { $most } brackets deep at most.
record-not-an-object = A record is one JSON object, such as { $example }.
record-bad-game = "game" must be a name, such as "canfield".
record-bad-rules = "rules" must be an object, such as { $example }.
record-cut-short = The JSON ends before the record does.
record-empty = There is no record.
# $column counts characters along the line. $cause is a record-json message.
record-broken = The JSON is broken at column { $column }, at { $typed }: { $cause }.
record-repeated-key = The key { $typed } is given two different values.
record-bad-deck = "deck" must list cards, such as "2D 9H JC ...".
record-in-deck = Card { $number } of the deck: { $why }
record-wrong-deck =
    { $packs ->
        [1] The deck has { record-deck-size }, and needs each of the 52 once.
       *[other] The deck has { record-deck-size }, and needs each of the 52 twice.
    }
record-missing-cards = { $why } Missing: { $cards }.
record-repeated-cards = { $why } Repeated too often: { $cards }.
record-more-cards = { $cards } and { $count } more
record-bad-moves = "moves" must be a list, such as ["turn", "JS w f"].
record-in-move = Move { $number }: { $why }
record-played-deal = "waste" must be empty: only a deal that has not been played can be read.
record-played-columns = Each of the "{ $key }" must hold one card, as it does in a new deal.
record-pile-size = Cards in "{ $key }": { $count }, where { $game } deals { $wanted }.
record-wrong-foundations = In { $game }, "foundations" must hold { $cards }.
record-bad-cards = "{ $key }" must list cards, such as ["10H", "AS"].
record-in-key = In "{ $key }": { $why }
record-deck-size =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Why a race's round cannot be replayed.

record-replay-too-long = That round was too long to be replayed.
record-replay-no-seat = That seat was not dealt into this round.
