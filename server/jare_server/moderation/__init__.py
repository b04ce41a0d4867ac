"""Reports about players, and what an operator can do about them."""
