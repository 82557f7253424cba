### Words that many screens use. Every part of the page has these without importing them.

common-yes = Yes
common-no = No
common-close = Close
common-cancel = Cancel
common-save = Save
common-done = Done
common-try-again = Try again
common-bot-level =
    { $level ->
        [1] Novice
        [2] Casual
        [3] Steady
        [4] Sharp
        [5] Demon
       *[6] Archdemon
    }
common-dismiss = Dismiss
common-not-now = Not now
