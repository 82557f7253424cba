### The replay of a finished round.

replay-title = Replay of { $game }, round { $round }
replay-back = Back to your review
replay-play = Play
replay-pause = Pause
replay-position = Moment of the round
replay-speed = Speed { $speed }×
replay-scores = Scores, and seats to watch from
# For a screen reader, before a score.
replay-this-round = This round
replay-total = total { $points }
replay-share = Share this replay
replay-share-note = The link shows only the cards that a spectator saw.
replay-whole-round = The whole round
# $time is how far into the round, such as 1:07. A link follows.
replay-open-at = Or open it at { $time }:
replay-this-moment = This moment
replay-not-kept = That replay is no longer kept, or its round has not finished.
