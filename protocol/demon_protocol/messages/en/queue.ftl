### Waiting for a quick match, which is a rated race against people.

queue-title = Quick match
queue-ask-name = What should your rivals and the leaderboard call you?
queue-find = Find rivals
queue-play-as = Play as { $name }
queue-refused = No quick match
queue-finding = Finding rivals
queue-about = A rated match of Nerts, for two to four people of about your level.
queue-quiet = It’s quiet just now. Race the bots while you wait, and you’ll be called when a rival comes.
queue-race-bots = Race bots meanwhile
# These two share a thin strip above the cards. $news is one of the three after them.
queue-strip = In the queue · { $news }
queue-leave = Leave the queue
queue-others =
    { $count ->
        [0] no rival yet
        [one] { $count } other looking
       *[other] { $count } others looking
    }
queue-stalled = waiting for the server
queue-calling = calling a rival

## The call to a player who is racing bots meanwhile. The rival may be of any gender.

queue-rival-here = A rival is here
queue-call = Leave the bots for a rated match? You have { $seconds } s to answer.
queue-accept = Play them
queue-waiting-for-rival = Waiting for your rival to answer too.
queue-rival-gone = Your rival has gone. You are still in the queue.
queue-call-missed = You did not answer the call, so you have left the queue.
