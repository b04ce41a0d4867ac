"""Learns the evaluation from self-play: `python -m jare_engine.ai.tuning --help`."""
