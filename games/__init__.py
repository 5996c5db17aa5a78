"""The rules of the club's games. Standard library only."""
