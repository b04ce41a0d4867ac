"""The process that searches. Only `__main__` imports Numba, and the server never imports it."""
