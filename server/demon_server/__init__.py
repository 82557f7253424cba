"""The Racing Demon server."""
