"""Finding an opponent: seeks, pairing, challenges, rematches and the lobby's feed."""
