"""Is this the same person? Search, check-in, import and the list of duplicates all ask here."""

from tournaments.calc.matching.directory import Directory, Found
from tournaments.calc.matching.profile import Profile, looks_like_a_number, number_key, profile_of
from tournaments.calc.matching.search import Fit, Search
from tournaments.calc.matching.verdict import Match, Verdict, compare

__all__ = [
    "Directory",
    "Fit",
    "Found",
    "Match",
    "Profile",
    "Search",
    "Verdict",
    "compare",
    "looks_like_a_number",
    "number_key",
    "profile_of",
]
