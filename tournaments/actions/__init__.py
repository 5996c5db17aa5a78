"""Every write: verb-first functions, one transaction each, which refuse in sentences."""
