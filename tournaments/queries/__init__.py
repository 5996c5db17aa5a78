"""Reads shared by screens, printouts and exports."""
