"""What a source or a page came to, in short."""

import html
import re


def text_of(markup):
    """With single spaces, and none where only an inline tag stood."""
    text = re.sub(r"</?(b|bdi|a|small|time)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


def summary(hp, *sources):
    """Each habit's done days and total."""
    habits = hp.json("stats", "--json", "--today", "2026-12-31", *sources)["habits"]
    return {habit["name"]: (habit["done_days"], habit["total"]) for habit in habits}


def paste_first_offer(hp, source):
    """Does what the question says."""
    offer = next(line for line in hp.error("stats", source).splitlines() if line.startswith("sources:"))
    hp.write("habitpress.yaml", offer)
    return offer
