### The screen that is shown while the server is out of reach.

offline-title = No connection
offline-cause = Your device is offline, or the game’s server is not answering.
offline-return = Leave this page open, and it will take you back by itself.
