"""HTML from templates. Everything that a user typed is escaped on its way through."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from ledger.entry import tell
from ledger.words import counted, figure, opening, signed, spoken
from projections.audit.chances import in_words, percent
from projections.downtime.forecast import verdict
from projections.downtime.outlook import prognosis
from projections.downtime.wording import chance
from projections.fairness import CAUTION
from projections.review.recap import lay_out
from widgets.charts import face_chart, histogram
from widgets.course_chart import axis, course_chart
from widgets.gauges import cells

_TEMPLATES = Environment(
    loader=PackageLoader("widgets"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.filters |= {"tell": tell, "figure": figure, "signed": signed, "spoken": spoken, "cells": cells}
_TEMPLATES.filters |= {"histogram": histogram, "face_chart": face_chart, "in_words": in_words, "opening": opening}
_TEMPLATES.filters |= {"prognosis": prognosis, "chance": chance, "axis": axis, "course_chart": course_chart}
_TEMPLATES.filters |= {"lay_out": lay_out, "counted": counted, "percent": percent, "verdict": verdict}
_TEMPLATES.tests["working"] = lambda piece: getattr(piece, "tone", None) == "working"
_TEMPLATES.globals["CAUTION"] = CAUTION


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


@cache
def static(name: str) -> str:
    return files("widgets").joinpath("static", name).read_text(encoding="utf-8")
