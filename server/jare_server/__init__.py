"""The Jare server. Its public surface is the `jare` command, the HTTP API and the socket."""
