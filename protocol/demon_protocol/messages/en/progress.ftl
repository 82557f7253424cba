### A player's figures in races, over time. To go out is to empty one's reserve and end the round.

progress-title = Your progress
progress-lead = Your races, against people and bots.
progress-none = Finish a round of a race, and your charts will start here.
progress-rounds = Rounds
progress-rank = Rank
progress-rating = Rating
progress-rating-hint = After each rated match.
progress-pace = Cards a minute
progress-pace-hint = Cards played to the middle.
progress-reaction-hint = Milliseconds from a rival’s card to the next one on top. Lower is better.
progress-missed-hint = Plays missed or made late, in a minute. Lower is better.
progress-out = Gone out
progress-out-hint = The percentage of rounds, over at least the last { $rounds }.
progress-latest = Latest: { $value }
progress-milliseconds = { $ms } ms
# A chart, for a screen reader.
progress-spoken = { $title }, oldest first: { $values }

## The record that anyone may see.

progress-record =
    { $played ->
        [one] Won { $won } of { $played } rated match.
       *[other] Won { $won } of { $played } rated matches.
    }
progress-own-record = { progress-record } This is your public record.
progress-no-record = No record
progress-not-listed = That player is no longer on the leaderboard.
