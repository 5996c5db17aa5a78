"""Every printout, as a PDF. Import its modules only when one is asked for: reportlab is large."""
