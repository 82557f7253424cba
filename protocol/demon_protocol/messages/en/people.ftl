### Muting, blocking, reporting and removing people. “They” is one person, of any gender.

people-ignored = Muted and blocked
people-none-ignored = There is nobody. To mute or block someone, open the chat at their table.
people-unmute = Unmute
people-unblock = Unblock
people-title = People
people-nobody-else = Nobody else is at this table.
people-options = Options
# Short facts under a person's name. One mutes a person for oneself, and a host silences them for all.
people-removed = Removed
people-watching = Watching
people-left = Has left
people-silenced = Silenced
people-muted = Muted
people-blocked = Blocked
people-seat = Seat { $seat }
# A button's name for a screen reader: “Unmute: Ann”.
people-action = { $action }: { $name }
people-mute = Mute
people-mute-hint = Hide their chat, reactions and cursor from you, at every table.
people-block = Block
people-block-hint = Also keep the two of you apart in quick matches.
people-silence = Silence
people-remove-question = Remove this person?
# A verb.
people-report = Report
people-report-reason = What is wrong?
people-report-note = Anything to add?
people-report-explained = Whoever runs this server gets your name, the table’s last ten minutes of chat and a link to the round. The person is not told.
people-report-send = Send the report
people-report-title = Report { $name }
people-report-sent =
    { $lines ->
        [0] Your report has gone to the operator.
        [one] Your report has gone to the operator, with { $lines } line of chat.
       *[other] Your report has gone to the operator, with { $lines } lines of chat.
    }
people-silence-hint =
    { $everywhere ->
        [yes] Stop them from chatting and reacting at all your tables.
       *[no] Stop them from chatting and reacting at this table.
    }
people-remove-text =
    { $everywhere ->
        [yes] { $name } can no longer play or watch at any of your tables.
       *[no] { $name } cannot come back to this table. Lock it too, or they could return as a new player.
    }
people-reason-chat = Rude chat
people-reason-name = A rude name
people-reason-cheating = Cheating
people-reason-other = Something else
