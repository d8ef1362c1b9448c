"""In: rulebooks. Out: findings, from their words and from sample games."""
