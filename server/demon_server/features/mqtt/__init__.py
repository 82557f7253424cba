"""The MQTT feed: status, open tables, live scores and results, for scoreboards and the like."""
