"""All that the server sends unasked: Web Push messages and webhook posts."""
