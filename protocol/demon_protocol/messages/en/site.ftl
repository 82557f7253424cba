### A server's invitations, and its page about what it stores. The operator is whoever runs it.

# $server is its name, or else site-this-server.
site-uninvited = { $server } is open only to people with an invitation link.
site-uninvited-wrong-link = { site-uninvited } Yours is incomplete, or has been replaced.
# $why is one of those two, and $contact is how to reach the operator.
site-uninvited-contact = { $why } To ask for one: { $contact }
site-this-server = This server
site-invitations-reset = The invitations have just been reset. Connect again.

## What is stored. A fingerprint is a hash.

site-you = Who you are
site-you-no-accounts = There are no accounts, passwords, adverts or trackers.
site-you-device = Your device keeps a random secret, and your settings. A browser may also keep the secret in a cookie.
site-you-fingerprint = The server knows you by a fingerprint of that secret.
site-you-profile = It keeps your name and your last few names, whom you have muted or blocked, whether you came by invitation, and any mute or ban from its operator.
site-games = Your games
site-games-results = Your rating, results, statistics and solo games are kept until you erase them.
site-games-clubs = A club keeps its members' names and results, and the day of each one's last visit.
site-games-replays =
    Every move of a race is kept for its replay, for up to { $days ->
        [one] a day
       *[other] { $days } days
    }. An unfinished match may be kept for longer.
site-games-challenges = A result in a challenge is kept for up to 30 days, and in a daily race for 8.
site-games-last-race =
    When and where you last raced is kept for { $days ->
        [one] a day
       *[other] { $days } days
    }.
site-chat = Chat
site-chat-recent = Chat is not stored. A table remembers it for { $minutes } minutes, for anyone who reconnects.
site-chat-reports =
    The exception is a report about a player, which keeps that table's recent chat for the operator for { $days ->
        [one] a day
       *[other] { $days } days
    }.
site-address = Your network address
site-address-not-stored = It is not stored with your player.
site-address-daily-race = A daily race keeps a fingerprint of it for 8 days, to mark on its board those who were not the first there to see the cards.
site-address-limits = The server counts what each address uses, and logs one that reaches a limit.
site-address-logs = The operator's web server or hosting company may keep logs of its own.
# "It" is all that is stored, here and in site-erasing.
site-seen = Who can see it
site-seen-name = Other players see your name at tables, in replays, in your clubs, in the list of public tables and on leaderboards.
site-seen-figures = From the leaderboard, anyone can open your rating and race figures, day by day. These name no table, club or rival.
site-seen-feed = This server also publishes names and scores to a feed, for scoreboards.
site-seen-operator = The operator can read all that is stored.
site-erasing = Erasing it
# "Your matches" is the title of a page.
site-erasing-how = In a browser, “Your matches” has a button that erases you.
# $name is ranking-former-player.
site-erasing-name = Other people's results and replays then show “{ $name }” in your place.
site-erasing-fingerprint = Only the fingerprint stays, with any ban.
site-erasing-backups = The operator's backups keep their copy until they are deleted.
