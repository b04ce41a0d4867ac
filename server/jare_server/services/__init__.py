"""The asyncio drivers between the web layer and the pure decisions."""
