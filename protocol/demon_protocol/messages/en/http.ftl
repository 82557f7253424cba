### What a browser shows without the page's code.

http-description = Nerts against friends and bots, and Canfield on your own.
http-needs-javascript = Racing Demon needs JavaScript.
http-too-many-requests = Your address has sent too many requests. Wait a little.
