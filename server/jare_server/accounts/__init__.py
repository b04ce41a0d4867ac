"""Who a player is: guests, passwords, tokens and blocks."""
