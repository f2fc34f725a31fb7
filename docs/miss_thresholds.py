"""The Miss Threshold chart of 2d6-injury.md. A test holds the page to it."""

from ledger.systems.injury_2d6.player_facing import miss_threshold
from ledger.words import signed

BONUSES = range(-2, 9)

_ROWS = [
    ["Base", *map(signed, BONUSES)],
    ["---"] * (1 + len(BONUSES)),
    *([str(base), *(str(miss_threshold(base, bonus)) for bonus in BONUSES)] for base in range(6, 11)),
]
CHART = "\n".join(f"| {' | '.join(row)} |" for row in _ROWS)

if __name__ == "__main__":
    print(CHART)
