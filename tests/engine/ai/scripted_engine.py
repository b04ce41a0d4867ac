"""A stand-in engine. Its argument is its answer to `go`; `die` exits and `hang` says nothing."""

import sys

for line in sys.stdin:
    command = line.split()[0]
    if command == "quit" or (command == "go" and sys.argv[1] == "die"):
        sys.exit(3)
    if command == "go" and sys.argv[1] != "hang":
        print("info string thinking\nbestmove", sys.argv[1], flush=True)
    elif command == "uci":
        print("A banner\nid name Scripted engine\nuciok", flush=True)
    elif line.startswith("setoption name Levle"):
        print("info string refused: unknown option 'Levle'", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
