"""In: a Scene. Out: a picture of its cards, for a PDF."""
