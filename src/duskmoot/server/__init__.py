"""Hosting: the HTTP and WebSocket routes, the rooms, and the clock that keeps their deadlines."""
