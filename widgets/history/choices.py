"""The menus that the history's parts share."""

from projections.view import View

EVERYONE, PARTY = 0, -1
"""Any other choice is a character's id."""


def people(view: View, *, first: int, in_full: bool = False) -> list[tuple[str, object]]:
    """The party, and then the others from the latest added."""
    groups = {EVERYONE: "Everyone", PARTY: "Player characters"}
    characters = view.present.characters.values()
    seen = [each for each in characters if (view.sees_in_full(each.id) if in_full else view.sees(each))]
    seen.sort(key=lambda each: (each.sheet.npc, -each.id * each.sheet.npc))
    return [
        *((groups[each], each) for each in dict.fromkeys((first, *groups))),
        *((each.name, each.id) for each in seen),
    ]


def sessions(view: View, none: str = "") -> list[tuple[str, object]]:
    """The latest first, after the choice of none, which is 0."""
    numbered = ((f"Session {number}", number) for number in range(len(view.present.sessions), 0, -1))
    return [*([(none, 0)] if none else []), *numbered]
