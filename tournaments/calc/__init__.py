"""Arithmetic and choices that need neither Django nor a database."""
