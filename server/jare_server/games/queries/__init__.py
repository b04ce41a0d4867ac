"""The queries on games' logs, their summary rows and their seats."""
