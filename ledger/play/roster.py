"""Who is in the campaign: adding, changing, retiring and overriding characters."""

from msgspec.structs import replace

from ledger import limits
from ledger.errors import ScarbookError
from ledger.play import names
from ledger.play.changes import changed
from ledger.play.commands import Add, Heal, Override, Recall, Retire, Update
from ledger.play.events import Added, Destabilized, Died, Raised, Recalled, Renamed, Retired, SheetChanged, Stabilized
from ledger.play.table import Table
from ledger.values import fold


def add(table: Table, command: Add) -> Add:
    blank = table.system.sheet() if command.like is None else replace(table[command.like].sheet, player=None)
    sheet = changed(blank, command.sheet)
    sheet.check(table.world.settings)
    first_id = command.first_id or max(table.world.characters, default=0) + 1
    for who, name in enumerate(_names(table, command), start=first_id):
        _require_free(table, name, who)
        table.record(Added(who, name, sheet, table.hidden))
        if command.wounds:
            table.system.override(table, who, changed(table.system.overrides(), command.wounds))
    return replace(command, first_id=first_id)


def _names(table: Table, command: Add) -> list[str]:
    """Several of a kind are numbered, and later ones go on from the highest number."""
    first = names.next_number(command.name, table.world)
    if command.count is None and first == 1:
        return [command.name]
    return [f"{command.name} {number}" for number in range(first, first + (command.count or 1))]


def _require_free(table: Table, name: str, who: int) -> None:
    if len(name) > limits.LETTERS_IN_A_NAME:
        raise ScarbookError(f"With its number, that name is over {limits.LETTERS_IN_A_NAME} letters. Shorten it.")
    holder = table.world.ids.get(fold(name), who)
    if holder != who:
        mend = "Recall them" if table[holder].retired else "Update them"
        raise ScarbookError(f"There is already someone called {table[holder].name}. {mend}, or choose another name.")


def update(table: Table, command: Update) -> None:
    if command.name is None and not command.sheet:
        raise ScarbookError("There is nothing to update. Give a new name or part of the sheet.")
    if command.name is not None:
        _require_free(table, command.name, command.who)
        table.record(Renamed(command.who, table[command.who].name, command.name))
    if command.sheet:
        table.record(SheetChanged(command.who, command.sheet))
        table[command.who].sheet.check(table.world.settings)


def retire(table: Table, command: Retire) -> None:
    for who in command.who:
        if table[who].retired:
            raise ScarbookError(f"{table[who].name} is retired already.")
        table.record(Retired(who))


def recall(table: Table, command: Recall) -> None:
    for who in command.who:
        if not table[who].retired:
            raise ScarbookError(f"{table[who].name} is not retired, so there is no need to recall them.")
        table.record(Recalled(who, away=table.world.now - table.world.time_for(table[who])))


def heal(table: Table, command: Heal) -> None:
    table.system.heal(table, table.living(command.who), command.amount)


def override(table: Table, command: Override) -> None:
    table.present(command.who)
    if all(value is None for value in command.fields.values()):
        fields = ", ".join(table.system.overrides.__struct_fields__)
        raise ScarbookError(f"There is nothing to override. Set one of {fields}.")
    table.system.override(table, command.who, changed(table.system.overrides(), command.fields))


def override_life(table: Table, who: int, *, dead: bool | None, stabilized: bool | None) -> None:
    """The overrides that every system has."""
    if dead not in (None, table[who].dead):
        table.record(Died(who) if dead else Raised(who))
    if stabilized not in (None, table[who].stabilized):
        table.record(Stabilized(who) if stabilized else Destabilized(who))


def difference(wanted: int | None, present: int) -> int:
    """The change that an override comes to. None leaves a field alone."""
    return 0 if wanted is None else wanted - present
