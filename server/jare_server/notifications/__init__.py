"""Getting a message to a player, whichever node they are on."""
