### What surrounds every screen of the page.

# Names the links at the top, for a screen reader.
page-site = Site
page-all-games = All games
page-statistics = Statistics
page-settings = Settings
# The button that goes to the first page.
page-home = Home
page-loading = Loading
# The title of a page that says what went wrong.
page-error = No cards here
page-back-to-start = Back to the start
page-not-found = There is no page at this address.
page-not-fetched = This page could not be fetched from the server.
page-dialog-not-fetched = That could not be fetched from the server. A reload fetches it again, and keeps your game.
page-reload-question = Reload the page?
page-reload = Reload
# From whoever runs the server, to all players.
page-notice = Notice: { $text }
page-erased = Everything is erased. You are a new player.
page-now-playing-as = This browser now plays as { $name }.
page-your-name = Your name
page-blank-name = A name needs a visible character.
page-storage-blocked = This browser is blocking storage, so a reload will lose your seat and statistics.

## The connection.

page-reconnecting = No connection to the server. Reconnecting…
page-check-wifi = { page-reconnecting } Check your Wi-Fi, or ask whoever runs the game to open it to the network again.
page-table-waiting = The table is waiting for the server. Your cards are safe.
page-server-slow = The server is slow to answer…
# A reaction is an emoji that is sent to the table.
page-reaction-unsure = The connection broke, so your reaction may not have arrived.
page-record-unsure = The connection broke, so the record may not have arrived.

## A server that is closed to strangers.

page-by-invitation = By invitation
page-invitation-link = Invitation link
page-come-in = Come in

## Passing on a link, or a result with its link.

page-share = Share
page-copy = Copy
page-link-copied = The link is copied.
page-result-copied = The result is copied.
page-copy-link = Copy the selected link.
page-copy-result = Copy the selected result.
