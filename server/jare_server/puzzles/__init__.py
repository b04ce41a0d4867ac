"""Puzzles: the daily one, packs chosen for a solver, and the solver's rating."""
