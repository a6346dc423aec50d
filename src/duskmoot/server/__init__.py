"""HTTP and WebSocket: the routes, and the guards before them."""
