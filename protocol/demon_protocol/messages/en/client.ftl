### Errors of the Python client, which the terminal shows.

client-not-a-link = { $text } is not a link to a server. One looks like http://host:port/t/CODE.
# $cause is one of the next three, or the system's own words.
client-cannot-reach = Cannot reach { $address }: { $cause }
client-no-answer = it did not answer in time
client-nothing-listening = nothing is listening there
client-not-our-server = what answers there is not a Racing Demon server
client-unanswered = The connection broke before the server answered.
client-not-at-table = The client is not at a table.
client-no-round = No round has been dealt yet.
client-erased = This player has been erased.
client-another-player = You are now another player.
