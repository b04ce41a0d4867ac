"""The computer player.

Importing this package, `levels`, `line`, `client` or `arena` does not import Numba, so a server
process can use them freely. `player` loads the compiled kernel.
"""
