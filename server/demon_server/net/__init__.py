"""The network: listening, HTTP, WebSocket frames and pings. It knows nothing of cards."""
