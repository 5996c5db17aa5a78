"""Drives: nights on which every table plays a game for points, and people move between games."""
