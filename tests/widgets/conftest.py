import html
import re

import ipywidgets
import pytest

import scarbook as sb


class Hands:
    """Works a screen outside a kernel, touching only what is on view."""

    def __init__(self, screen):
        self.screen = screen

    def visible(self, widget=None):
        widget = widget or self.screen
        if widget.layout.display != "none":
            yield widget
            for child in getattr(widget, "children", ()):
                yield from self.visible(child)

    def find(self, label):
        return [each for each in self.visible() if getattr(each, "description", None) == label][-1]

    def press(self, label):
        buttons = [each for each in self.visible() if isinstance(each, ipywidgets.Button)]
        next(each for each in buttons if each.description == label).click()

    def fill(self, **values):
        for label, value in values.items():
            control = self.find(label.replace("_", " "))
            setattr(control, "label" if isinstance(control, ipywidgets.Dropdown) else "value", value)

    def record(self, verb, **values):
        others = self.find_others()
        if verb in dict(others.options):
            others.label = verb
        else:
            self.press(verb)
        self.fill(**values)
        self.press("Record")

    def find_others(self):
        return next(each for each in self.visible() if getattr(each, "tooltip", None) == "Other writes")

    @property
    def html(self):
        return "".join(each.value for each in self.visible() if isinstance(each, ipywidgets.HTML))

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", self.html)).split())


@pytest.fixture
def open_screen(campaign):
    return lambda: Hands(sb.gm_screen(campaign))


@pytest.fixture
def hands():
    return Hands
