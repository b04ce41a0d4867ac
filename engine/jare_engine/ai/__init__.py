"""The computer player. Its modules are not public: other programs use `jare engine`.

Importing this package does not load Numba, so a server process can use modules such as `levels`,
`resignation` and `client`. `player`, and whatever else searches, loads the compiled kernel.
"""
