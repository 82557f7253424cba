### What a player has going, on the first page. Each entry has a short title, and a line of facts.
### $title is a game's title.

ongoing-with-people = { $title } with { $names }
ongoing-with-bots =
    { $title } with { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }
ongoing-alone = Your { $title } table
ongoing-round = Round { $round }
ongoing-waiting = Waiting to start
# Of a match that has been put off to another day.
ongoing-adjourned = Adjourned
# How many of a club's other members are at it.
ongoing-here = { $count } here now
ongoing-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
ongoing-unfinished = unfinished match
ongoing-moves =
    { $count ->
        [one] { $count } move made
       *[other] { $count } moves made
    }
# The heading of the list.
ongoing-title = Carry on
# A button that shows the rest of the list.
ongoing-more = { $count } more

## In the terminal.

ongoing-more-to-carry-on = { $count } more to carry on
ongoing-stage-round =
    { $adjourned ->
        [yes] adjourned, round { $round }
       *[no] round { $round }
    }
ongoing-stage-waiting =
    { $adjourned ->
        [yes] adjourned, waiting to start
       *[no] waiting to start
    }

## From the server.

# The address is a network address.
ongoing-too-many-reads = Your address has read too many tables. Wait a little.
