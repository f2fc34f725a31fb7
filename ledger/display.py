"""How a result shows itself. The ledger knows no HTML: `widgets` registers it for each kind of result."""

from functools import singledispatch


@singledispatch
def html_of(result: object) -> str | None:
    return None


class Displayed:
    """A result that reads the same printed or echoed, and has a richer form in a notebook cell."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str | None:
        return html_of(self)
