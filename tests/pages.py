"""Reading a page as a person would."""

import re
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin


def markup(response):
    """A page's HTML on one line, however its templates are wrapped."""
    return " ".join(response.text.split())


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def rows(response):
    """Every row of every table, headings included, as lists of text."""
    found = re.findall(r"<tr.*?</tr>", response.text, re.DOTALL)
    return [list(map(words, re.findall(r"<t[hd].*?</t[hd]>", row, re.DOTALL))) for row in found]


def words_on(response):
    return words(response.text)


class Page(HTMLParser):
    """Its links, and its forms as (method, action, fields)."""

    def __init__(self, url, response):
        super().__init__()
        self.url, self.context, self.links, self.forms = url, response.context, [], []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "a":
            self.links.append(urljoin(self.url, attrs["href"]))
        elif tag == "form":
            action = urljoin(self.url, attrs.get("action", ""))
            self.forms.append((attrs.get("method", "get"), action, []))
        elif tag in ("input", "textarea", "select", "button") and "name" in attrs and self.forms:
            self.forms[-1][2].append({"type": "text" if tag == "input" else tag} | attrs)


def words_to_read(html):
    """The words that show when a page opens, apart from its tables."""
    hidden = r"<head>.*?</head>|<table.*?</table>|(?<=</summary>).*?</details>"
    return [
        each
        for each in words(re.sub(hidden, " ", html, flags=re.DOTALL)).split()
        if re.search(r"\w", each)
    ]
