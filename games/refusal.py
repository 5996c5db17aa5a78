class Refusal(Exception):
    """Something that can't be done. Its text is a whole sentence for the person who asked."""
