"""Capital letters."""


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest of the text as it is."""
    return text[:1].upper() + text[1:]
