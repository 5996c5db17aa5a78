"""What the laptop's time zone says about where the club is."""

# The Americas use US Letter, apart from these countries' zones.
_A4_IN_THE_AMERICAS = (
    "Argentina Buenos_Aires Sao_Paulo Bahia Belem Fortaleza Manaus Recife Cuiaba "
    "Montevideo Asuncion Lima La_Paz Guayaquil Paramaribo Cayenne Nuuk"
)
_LETTER = ("America/", "US/", "Canada/", "Pacific/Honolulu", "Pacific/Guam", "Asia/Manila")


def paper_for(zone: str) -> str:
    """A zone that names no place, such as UTC, gets Letter."""
    if "/" not in zone or zone.startswith("Etc/"):
        return "letter"
    letter = zone.startswith(_LETTER) and zone.split("/")[1] not in _A4_IN_THE_AMERICAS.split()
    return "letter" if letter else "a4"
