"""The computer player. Its modules are not public: other programs use `jare engine`.

Importing this package, `levels`, `client` or `arena` does not import Numba, so a server process
can use them freely. `player` loads the compiled kernel.
"""
