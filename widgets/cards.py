"""How each kind of result looks in a notebook cell."""

from functools import partial

from ledger.display import html_of
from ledger.entry import Entry
from ledger.lines.help import Help
from ledger.play.condition import Condition, Glimpse
from ledger.roll import Roll
from projections.audit.card import Audit
from projections.build import BuildCheck
from projections.conditions import Party
from projections.downtime.forecast import Forecast
from projections.downtime.outlook import Outlook
from projections.downtime.plans import Plan
from projections.explanation import Explanation
from projections.fairness import Fairness
from projections.history import Entries, Rolls
from projections.proof.report import Report
from projections.review.recap import Recap
from widgets.rendering import render, static

MOST_ROWS = 40

_CARDS = {
    Entry: "entry",
    Entries: "entries",
    Roll: "roll",
    Rolls: "rolls",
    Condition: "condition",
    Glimpse: "glimpse",
    Party: "party",
    Explanation: "explanation",
    BuildCheck: "build",
    Report: "report",
    Help: "help",
    Audit: "audit",
    Fairness: "fairness",
    Forecast: "forecast",
    Outlook: "outlook",
    Plan: "plan",
    Recap: "recap",
}
_MORE_STYLES = {"audit": "audit.css", "fairness": "audit.css", "recap": "history.css"} | dict.fromkeys(
    ("forecast", "outlook"), "downtime.css"
)


def _card(name: str, result: object) -> str:
    css = static("ledger.css") + (static(_MORE_STYLES[name]) if name in _MORE_STYLES else "")
    return render("card", card=name, result=result, most=MOST_ROWS, css=css)


for _kind, _name in _CARDS.items():
    html_of.register(_kind, partial(_card, _name))
