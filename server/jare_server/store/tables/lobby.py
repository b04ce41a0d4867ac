"""Seeks, challenges and chat."""
