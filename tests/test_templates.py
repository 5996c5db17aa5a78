"""djlint checks the templates' format, but leaves a line of text as long as it finds it."""

from pathlib import Path

TEMPLATES = Path(__file__).parents[1] / "templates"
LONGEST_LINE = 160


def test_no_line_of_a_template_is_too_long_to_read():
    lengths = {
        f"{file.relative_to(TEMPLATES)}:{number}": len(line)
        for file in TEMPLATES.rglob("*.html")
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
    }
    assert lengths
    assert [place for place, length in lengths.items() if length > LONGEST_LINE] == []
