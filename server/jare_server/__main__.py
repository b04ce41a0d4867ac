"""`python -m jare_server` is `jare`."""

from .cli import main

main()
