"""Pure decisions. Nothing here awaits, reads a clock or rolls dice: time is an argument."""
