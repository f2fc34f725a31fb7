"""A correction in words: what it corrects, who is different for it, and what else it leads to."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ledger.corrections.records import Summary
from ledger.dice.cup import Call
from ledger.gametime import GameTime, to_the_second
from ledger.play.commands import Amend, Undo, Wait
from ledger.play.events import Rolled
from ledger.play.wording import Cast, among
from ledger.roll import Roll
from ledger.telling import Account, Change, Telling, tell_play
from ledger.version import Version
from ledger.words import Toned, counted, listed, whose

MOST_LINES = 6


def tell_correction(account: Account, own: Telling, *, preview: bool) -> Telling:
    """`own` is the telling of an entry that was put in before another."""
    version, world, subject, *_ = account
    command, of = version.command, version.body.corrects
    if subject is not None:
        told = tell_play(Account(subject, world, shown=account.shown), _judged_again(account, subject))
        struck = Toned("".join(told.headline), "struck")
        verb = "undone" if isinstance(command, Undo) else "voided"
        if isinstance(command, Amend):
            wording = f" ({command.wording})" if command.wording else ""
            own = told._replace(headline=[f"Number {of} is amended{wording}: ", *told.headline])
        elif of == subject.number:
            own = Telling([f"Number {of} is {verb}: ", struck])
        elif subject.revised_by == version.number:
            own = Telling([f"Number {of} is {verb}, so number {subject.number} now stands as: ", *told.headline])
        else:
            own = Telling([f"Number {of} is {verb}, so number {subject.number} is out again: ", struck])
        own = own._replace(reason=getattr(command, "reason", ""))
    return own._replace(changes=changes(account), sequel=tuple(_sequel(account, preview=preview)))


def _judged_again(account: Account, subject: Version) -> list[Roll]:
    """The deciding roll, against its target as it now is. Dice that the correction threw are told elsewhere."""
    correction = account.version.body.correction
    thrown = {each.call for each in correction.dealt if each.is_fresh} if correction else set()
    judged = (each for each in among(subject.events, Rolled) if each.target is not None and each.call not in thrown)
    rolls = [Roll.of(each, subject.number, account.world, hidden=False) for each in judged]
    return [] if isinstance(subject.command, Wait) else rolls[:1]


def changes(account: Account) -> tuple[Change, ...]:
    correction, cast = account.version.body.correction, Cast(account.world)
    differences = correction.differences if correction else ()
    return tuple(Change(str(cast[each.who]), _worded(each.before), _worded(each.after)) for each in differences)


def _worded(summary: Summary | None) -> str | None:
    if summary is None:
        return None
    status, conscious, dying = summary.standing.status, summary.standing.conscious, summary.standing.dying
    state = "dying" if dying else "" if conscious or status == "dead" else "unconscious"
    return ", ".join(dict.fromkeys(part for part in (status, summary.figures, state, *summary.remarks) if part))


def flags(account: Account) -> tuple[str, ...]:
    version, correction = account.version, account.version.body.correction
    flagged = [(version.number, version.flags if version.voided_by is None else ())]
    flagged += [(revision.entry, revision.flags) for revision in (correction.revisions if correction else ())]
    return tuple(f"Number {number}: {flag.text}." for number, raised in flagged for flag in raised)


def new_rolls(account: Account) -> Iterator[Roll]:
    """Those that a correction made, as they were judged in the entries that they belong to."""
    correction = account.version.body.correction
    fresh = (
        {(each.entry, each.call, each.occurrence) for each in correction.dealt if each.is_fresh} if correction else ()
    )
    for revision in correction.revisions if correction and fresh else ():
        calls: Counter[Call] = Counter()
        for roll in among(revision.events, Rolled):
            calls[roll.call] += 1
            if (revision.entry, roll.call, calls[roll.call]) in fresh and not roll.unused:
                yield Roll.of(roll, revision.entry, account.world, hidden=roll.hidden)


def _sequel(account: Account, *, preview: bool) -> Iterator[str]:
    correction, cast = account.version.body.correction, Cast(account.world)
    assert correction is not None
    before, after = (to_the_second(GameTime(time)) for time in correction.clock)
    if before != after:
        yield f"The time goes from {before} to {after}."
    elif not correction.differences and (preview or correction.revisions) and account.shown is None:
        yield "No one is any different today."
    subject = account.subject and account.subject.number
    later = [str(revision.entry) for revision in correction.revisions if revision.entry != subject]
    if later and account.shown is None:
        yield f"It changes {counted(len(later), 'later entry', 'later entries')}: {listed(later, most=8)}."
    rolls = list(new_rolls(account))
    if preview:
        needed = [
            (each.entry, each.call) for each in correction.dealt if each.throw.origin == "ledger" and each.is_fresh
        ]
        yield from _calls(needed, cast, "now needs")
        if needed:
            yield "Those dice are not rolled yet, so what follows from them is only an example."
    elif len(rolls) <= MOST_LINES:
        yield from (f"Number {roll.entry} now has {roll}" for roll in rolls)
    else:
        yield f"{counted(len(rolls), 'roll')} that later entries now need have been made."
    yield from _calls(correction.idled, cast, "no longer needs")


def _calls(calls: Iterable[tuple[int, Call]], cast: Cast, verb: str) -> Iterator[str]:
    by_entry: dict[int, Counter[str]] = {}
    for entry, call in calls:
        by_entry.setdefault(entry, Counter())[whose(None if call.who is None else cast[call.who], call.purpose)] += 1
    for entry, rolls in list(by_entry.items())[:MOST_LINES]:
        named = (f"{what} roll" + (f" ({times} times)" if times > 1 else "") for what, times in rolls.items())
        yield f"Number {entry} {verb} {listed(named, most=4)}."
    if len(by_entry) > MOST_LINES:
        yield f"So it is with {counted(len(by_entry) - MOST_LINES, 'more entry', 'more entries')}."
