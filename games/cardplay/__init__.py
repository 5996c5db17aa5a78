"""The games played card by card, from a seeded random source."""
