"""Describes what scripts rely on, in a form that can be recorded for a release and compared later."""

import re

JSON_TYPES = {dict: "object", list: "array", str: "string", int: "number", float: "number", bool: "boolean"}


def options_in(help_text):
    """The words that explain each option, by its spellings: "--out VALUE" and "-o, --out VALUE"."""
    section = re.search(r"^Options:\n(.*?)(?:\n\n|\Z)", help_text, re.S | re.M)[1]
    options = {}
    for row in re.split(r"\n(?= {2,6}-)", section):
        short, name, value, explanation = re.match(r" +(-\w, )?(--[\w-]+)( \S+)?(.*)", row, re.S).groups()
        # The placeholder may be reworded. Scripts depend only on whether there is one.
        spelling = f"{name} VALUE" if value else name
        options[spelling] = re.findall(r"[\w-]+", explanation)
        if short:
            options[short + spelling] = options[spelling]
    return options


def key_types(value, path="$"):
    """Each key path, and each with its type. A null has no type, since any figure may be undefined."""
    found = {path}
    if value is not None:
        found.add(f"{path}: {JSON_TYPES[type(value)]}")
    if isinstance(value, dict):
        for key, item in value.items():
            found |= key_types(item, f"{path}.{key}")
    if isinstance(value, list):
        for item in value:
            found |= key_types(item, f"{path}[]")
    return found


def only_keys_of(recorded, value):
    """The value without the keys that were added after the recording."""
    if isinstance(recorded, dict) and isinstance(value, dict):
        return {key: only_keys_of(recorded[key], item) for key, item in value.items() if key in recorded}
    if isinstance(recorded, list) and isinstance(value, list) and len(recorded) == len(value):
        return [only_keys_of(old, new) for old, new in zip(recorded, value, strict=True)]
    return value


def commands_in(help_text):
    """The names under every heading but those of the options and the examples."""
    sections = re.findall(r"^(?!Options|Examples)[A-Z][\w ]*:\n(.*?)\n\n", help_text, re.S | re.M)
    return re.findall(r"^  (\S+)", "\n".join(sections), re.M)
