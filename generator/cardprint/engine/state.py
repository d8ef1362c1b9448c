"""A position is one flat list: these fixed slots, then the piles, the kept values and the counts.

A pile is `bytes`, bottom card first. Every slot is immutable, so `state[:]` is a full copy.
"""

from typing import Any

State = list[Any]
Move = tuple[Any, ...]  # The rule's index, then what the player picked.

PHASE, PLAYER, DEALER, TURNED_DOWN, REMEMBERED, WINNERS, SHOWN, ROUND, FIRST_PILE = range(9)
# TURNED_DOWN holds the cards that a rule has turned face down, wherever they lie.
# REMEMBERED holds those that have been turned up since they were shuffled, if a tip asks what is known.
# SHOWN holds, for each seat, the hidden cards that it knows, or is empty if nobody knows any.
# ROUND holds the number of a phase with `each`, then the seats that have still to choose in it.
# PHASE holds the number of the phase that is waiting for a move, counted from 1, or one of these.
WON, LOST, DRAWN = -1, -2, -3
UNSEEN = 255  # Stands for a card that a player cannot see.
ONE = tuple(bytes([card]) for card in range(UNSEEN + 1))  # Each card, as a pile of one.
SECRET = object()  # Stands for a kept value that a player cannot see.
WAIT: Move = (-1,)  # What a player does who holds back in a race.
FIRST_LOOK_FOR_REPEATS = 128  # After this many steps with no choice, positions are compared.
