"""What every feature runs on: the database, the bus, the heartbeat, jobs and search workers."""
