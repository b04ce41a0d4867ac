"""The formats of stored games, and the rule that lets nodes of two releases share a database.

A node ignores fields that it does not know, so it would referee a game with new terms by the old
ones. Whatever an older node would misread therefore belongs to a new format, and is written only
after `Heartbeat.check_all_read` has passed for that format.
"""

# A node of the first release states no format in its heartbeat, and reads this one.
FIRST_FORMAT = 1
NEWEST_FORMAT = 2
