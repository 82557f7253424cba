### A race table before a deal: its players, rules and invitation.

lobby-your-table = Your table
lobby-save-name = Save name
lobby-start = Start the race
lobby-hosts-table = <name>{ $host }</name>’s table
# These make a line of facts under the heading, with dots between them.
lobby-best-over =
    { $rounds ->
        [one] Best score over { $rounds } round
       *[other] Best score over { $rounds } rounds
    }
lobby-first-to = First to { $target } points
lobby-about-minutes =
    { $minutes ->
        [one] about { $minutes } minute
       *[other] about { $minutes } minutes
    }
# $hours is 1½ or more.
lobby-about-hours = about { $hours } hours
lobby-house-rules =
    { $count ->
        [0] standard rules
        [one] { $count } house rule
       *[other] { $count } house rules
    }

## The invitation. $kind is table, club or party.

# A heading.
lobby-invite = Invite
lobby-invite-alone = This game is running on your machine alone, so nobody else can reach it yet.
lobby-invite-open = Open it to the local network
lobby-invite-open-hint = Anyone on your Wi-Fi can then reach the game, until you close it again.
lobby-invite-hint = Friends scan, follow the link, or type the code on the first page.
lobby-invite-closed-server = A newcomer also needs the server’s own invitation link, from its operator.
lobby-invite-local-link = This link works on this machine only.
lobby-invite-locked = The table is locked, so nobody new can join.
lobby-invite-qr =
    { $kind ->
        [club] QR code of the club’s link
        [party] QR code of the party’s link
       *[table] QR code of the table’s link
    }
lobby-invite-code =
    { $kind ->
        [club] The club’s code
        [party] The party’s code
       *[table] Table code
    }
lobby-invite-link =
    { $kind ->
        [club] Link to this club
        [party] Link to this party
       *[table] Link to this table
    }

## The list of players. A player may be of any gender.

lobby-players = Players
lobby-add-bot = Add a bot
lobby-see-spectators = See who is watching
# Short facts under a player's name.
lobby-you = You
lobby-host = Host
lobby-acting-host = Standing in as host
lobby-program = Program
# Small labels beside a player, who has left, is disconnected, and so on.
lobby-left = Left
lobby-away = Away
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-seat-button-note = The button beside a player sets a partner, a head start or a bot’s level and style.
lobby-removed-bot-note = A removed bot’s seat is free once this round is over.
lobby-credit-note = Credit makes up for a slow connection when two cards race for one pile.
# $level is common-bot-level.
lobby-bot =
    { $standingIn ->
        [yes] { $level } bot standing in
       *[no] { $level } bot
    }
lobby-with-partner = With { $name }
lobby-reserve-of = Reserve of { $count }
# The extra points that the handicap gives.
lobby-allowance = Allowance +{ $points }
# The time that is allowed for a slow connection.
lobby-credit = { $ms } ms credit
lobby-spectators =
    { $count ->
        [one] { $count } person is watching.
       *[other] { $count } people are watching.
    }
lobby-allowance-note =
    { $betweenRounds ->
        [yes] An allowance is added to that player’s score for the next round.
       *[no] An allowance is added to that player’s score for this round.
    }
lobby-seat-options = Options for { $name }

## The host's dialog for one seat.

lobby-stand-in = A bot stands in
lobby-stand-in-hint = Until they come back.
lobby-level = Level
lobby-style = Style
# A bot's styles of play.
lobby-style-plain = Plain
lobby-style-hasty = Hasty
lobby-style-hasty-hint = A hasty bot is quick, but misses plays.
lobby-style-careful = Careful
lobby-style-careful-hint = A careful bot is slow, but misses little.
lobby-style-streaky = Streaky
lobby-style-streaky-hint = A streaky bot plays in bursts.
lobby-style-builder = Builder
lobby-style-builder-hint = A builder makes long columns, and forgets the middle.
lobby-partner = Partner
lobby-no-partner = Nobody
lobby-reserve = Cards in the reserve
lobby-remove-from-table = Remove from the table
lobby-remove-question = Remove this player?
lobby-remove = Remove
# The answer that lets the player stay.
lobby-keep = Keep
lobby-remove-text = { $name } cannot come back to this table.
lobby-seat-note = Partners share one layout and one score. A smaller reserve is a head start, from the next deal on.

## The table's rules.

lobby-rules = Rules
lobby-next-rules = Rules of the next match
lobby-read-rules = Read the rules
lobby-change-rules = Change rules
lobby-use-rules = Use these rules
lobby-public = Public table
lobby-public-hint = Listed on the first page.
lobby-locked = Locked
lobby-locked-hint = Nobody new can join.
# $title is a game's. A list of any house rules follows.
lobby-played-under =
    { $count ->
        [0] { $title }, by the standard rules.
       *[other] { $title }, with house rules:
    }

## The foot of the screen. $names is a list, such as “Ann and Bob” or “Ann and 3 others”.
## $count is how many people that is.

lobby-waiting-for-more = Waiting for more players
lobby-rivals-left = Your rivals have left
lobby-others-left = Everyone else has left. Invite a friend or add a bot
lobby-alone = Invite a friend or add a bot, or practise alone
lobby-others-ready = Everyone else is ready
lobby-watching-full = The table is full, so you’re watching
# Buttons, two of which share a phone's width.
lobby-im-ready = I’m ready
lobby-wait-for-me = Wait for me
lobby-play-alone = Play alone
lobby-deal-now = Deal now
lobby-deal-without-question = Deal without them?
lobby-deal-without = Deal without them
lobby-wait = Wait
# The last item of $names.
lobby-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
lobby-next-round-in = Next round in <timer/>
lobby-dealing-without-in = Waiting for { $names } to come back. Dealing without them in <timer/>
lobby-no-deal =
    { $count ->
        [one] No deal while { $names } is away
       *[other] No deal while { $names } are away
    }
lobby-ready-waiting-for = You’re ready. Waiting for { $names }
lobby-waiting-for = Waiting for { $names }
lobby-waiting-for-you-and = Waiting for you and { $name }
# $count is 2 or more.
lobby-waiting-for-you-and-others = Waiting for you and { $count } others
lobby-are-away =
    { $count ->
        [one] { $names } is away
       *[other] { $names } are away
    }
lobby-are-away-sentence =
    { $count ->
        [one] { $names } is away.
       *[other] { $names } are away.
    }
lobby-sits-out =
    { $partnered ->
        [yes] Whoever is away sits the round out and loses no points, unless their partner plays it.
       *[no] Whoever is away sits the round out and loses no points.
    }
