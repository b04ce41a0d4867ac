"""HTTP routes, the socket endpoint and static files. Only typed values go further in."""
