"""Web Push: takes a player's notifications to devices on which the site is closed."""
