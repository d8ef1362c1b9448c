"""The conditions in a game's mechanics, as the author wrote them."""
