"""Reading a page's tables as a person would."""

import re
from html import unescape


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def rows(response):
    """Every row of every table, headings included, as lists of text."""
    found = re.findall(r"<tr.*?</tr>", response.text, re.DOTALL)
    return [list(map(words, re.findall(r"<t[hd].*?</t[hd]>", row, re.DOTALL))) for row in found]


def words_on(response):
    return words(response.text)
