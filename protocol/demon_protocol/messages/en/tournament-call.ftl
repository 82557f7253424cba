### A question for a party's guest who is on another page when a tournament begins.

tournament-call-title = The tournament has started
tournament-call-text = The party is playing a tournament. You earn no points in the rounds that you miss.
tournament-call-join = Join it
