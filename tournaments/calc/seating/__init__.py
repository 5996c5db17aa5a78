"""Who sits where: the tile bag, evening out, drawing again and the final's cut."""
