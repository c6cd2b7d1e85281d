"""The network around the engine: sockets, WebSocket and HTTP, and being found."""
