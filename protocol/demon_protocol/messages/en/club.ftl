### A club: a group of friends with one lasting link, its members and its house rules.
###
### Organisers run a club. A member's "place" is their membership, with their results. The party is
### a club for one evening on one Wi-Fi network, and its host runs it. A name tells no gender.

## Starting a club.

club-start-pitch = One link for the people you play with, week after week. It keeps your house rules, your unfinished match and the season’s standings. Nobody needs an account.
club-name = The club’s name
# An example of a club's name.
club-name-example = Friday Nerts
club-start = Start the club

## The top of its page.

club-not-in = Not in this club
club-tabs = The club’s pages
# Three tabs share a phone's width: at most 11 letters each.
club-tab-club = Club
club-tab-season = Season
club-tab-members = Members
club-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
# $game is a title, such as Nerts.
club-summary =
    { $party ->
        [yes] { $game } party · { club-member-count }
       *[no] { $game } club · { club-member-count }
    }
# The last item of a list of names: "Ada, Bea and 3 more".
club-more-names = { $count } more
# $names is a list of $count people, who are at the table, in a tournament, or on the club's page.
club-present-names =
    { $count ->
        [one]
            { $where ->
                [table] { $names } is at the table.
                [tournament] { $names } is in a tournament.
               *[page] { $names } is here.
            }
       *[other]
            { $where ->
                [table] { $names } are at the table.
                [tournament] { $names } are in a tournament.
               *[page] { $names } are here.
            }
    }
# The same, when their names would not fit. At most 40 letters.
club-present-count =
    { $count ->
        [one]
            { $where ->
                [table] { $count } member is at the table.
                [tournament] { $count } member is in a tournament.
               *[page] { $count } member is here.
            }
       *[other]
            { $where ->
                [table] { $count } members are at the table.
                [tournament] { $count } members are in a tournament.
               *[page] { $count } members are here.
            }
    }
club-nobody-else = Nobody else is here yet.
club-join-and-sit = Join and sit down
# Opens the page for a television.
club-big-screen = Big screen

## Its first tab.

club-join-anyway = <b>Not playing just now?</b> Join anyway, and the club is on your first page.
club-join-new-device = A member on a new device? Ask an organiser for a link to your old place.
club-join = Join the club
club-next-in-line = No organiser has been here for a long time, and you are next in line.
club-step-in = Become an organiser
club-table-tournament = The tournament
club-table-match = The match
club-table-waiting = At the table
club-table-unfinished = Unfinished match
club-table-deal = A deal in the tournament.
club-table-deal-over = Its deal in the tournament is over.
club-table-playing = { $game }, playing round { $round }.
club-table-undealt = { $game }, waiting to deal.
club-table-after =
    { $rounds ->
        [one] { $game }, after { $rounds } round.
       *[other] { $game }, after { $rounds } rounds.
    }
# "It" is the match.
club-table-after-tournament = { club-table-after } It carries on after the tournament.
club-table-unattended = { club-table-after } It carries on when its players sit down.
club-whole-season = Whole season
club-replace-link = Replace the link
club-replace-link-title = Replace the link?
# "Members" is the tab.
club-replace-link-text = The old link then works only for members, who are shown the new one. So remove any stranger under Members first. A big screen that is not a member’s will need the new link.
club-replace-link-yes = Replace it
club-replace-link-no = Keep it
club-link-replaced = The club has a new link.
# A list of the changes follows the first.
club-game =
    { $changed ->
        [yes] <a>{ $game }</a>, with these changes:
       *[no] <a>{ $game }</a>, by the standard rules.
    }
club-rules-title = The club’s rules
club-about =
    { $party ->
        [yes] The party
       *[no] The club
    }
club-party-run-by = Whoever is at the machine that serves the party runs it.
club-run-by = Organised by { $names }.
club-tournament-needs-two = You can start a tournament once two have sat down.
club-rename-club = Rename the club
club-rename = Rename
club-leave = Leave the club
club-leave-title = Leave the club?
club-leave-text = Your results stay, and are yours again if you come back by the club’s link.
club-leave-last-organiser = { club-leave-text } Another member becomes its organiser.
club-leave-last-member = You are its last member, so the club closes for good, with all its results.

## Its members.

club-member-here = Here now
club-member-at-table = At the table
# $day is a date, such as "8 Jan".
club-member-seen = Seen { $day }
club-organiser = Organiser
club-find-member = Find a member
club-choose-member = Choose a member to rename or remove them, or to give them their place on a new device.
club-no-such-name = No member has that name.
# The heading of a list of members.
club-removed = Removed
club-member-name = Name in the club
club-name-saved = The name is saved.
club-own-name = Use their own name
club-organiser-hint = Can do all that you can, so the club never depends on one phone.
club-resign-title = Stop organising?
club-resign-text = Only another organiser can make you one again.
club-resign-yes = Stop
club-resign-no = Carry on
club-remove = Remove from the club
club-remove-title = Remove this member?
club-remove-text = { $name } loses any seat, and cannot come back until an organiser readmits them.

## Moving a member's place to a new device.

club-new-device = On a new device
club-new-device-hint = A one-time link moves this place, with its results, to the device that opens it.
club-make-link = Make a one-time link
club-one-time-link = One-time link
club-one-time-qr = QR code of the one-time link
club-one-time-terms = It works once, until { $day }. Whoever opens it takes this place, so send it to them alone.
club-place-broken = This link does not work
club-place-title = Welcome back
club-place-offer = This link gives you the place of <b>{ $name }</b> in <b>{ $club }</b>, with all its results. It works once, and the device that had the place loses it.
club-place-joined-as = You have already joined as <bdi>{ $name }</bdi>. The two records become one.
club-place-take = Take my place
club-place-not-me = That’s not me
club-place-taken = Your place in the club is on this device now.

## The server's refusals.

club-unknown = There is no club with that link.
club-closed = This club has been closed.
club-old-link = This link is only for members. Ask one for the club's link.
club-you-were-removed =
    { $party ->
        [yes] The host has removed you from the party.
       *[no] An organiser has removed you from the club.
    }
club-you-moved = Your place in the club has moved to another device.
club-you-left = You have left the club.
club-only-organiser =
    { $party ->
        [yes] Only the person at the machine that serves the party can do that.
       *[no] Only an organiser can do that.
    }
club-not-to-organiser = You cannot do that to an organiser.
club-table-has-none = This table belongs to no club, so that is for its host.
club-party-has-no-organisers = A party is run from the machine that serves it.
club-party-keeps-link = A party is open to its whole network, and keeps its link.
club-organiser-must-be-member = Only a member can be an organiser.
club-needs-organiser = A club needs an organiser. Make somebody else one first.
club-no-such-member = There is no such member.
club-full = The club is full: it has { $most } members.
club-in-too-many = You are in { $most } clubs already. Leave one first.
club-joined-too-many = You have joined { $most } clubs, which is the limit.
club-started-too-many = Your address has started too many clubs. Wait a little.
club-too-many-tables = The club has { $most } tables. End an unfinished match.
club-barred = You have been barred from these tables.
club-not-heir = Only the longest-standing member can step in, once no organiser has been for { $days } days.
club-place-expired = This link has been used or has expired. Ask an organiser for another.
club-place-removed = That member has been removed. Readmit them first.
club-place-own = This place is yours. Open the link on the new device.
club-place-own-link = You made this link. Send it to their new device.
