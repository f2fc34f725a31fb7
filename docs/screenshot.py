"""Take the README's picture of the demo."""

import tempfile
from pathlib import Path

from tests.launching import LAPTOP, chromium, launched

with tempfile.TemporaryDirectory() as home, launched("demo", home=Path(home)) as address, chromium() as browser:
    page = browser.new_page(viewport=LAPTOP)
    page.goto(address)
    page.get_by_label("Target").select_option(label="Trooper 5")
    page.get_by_text("Acts now").wait_for()
    page.screenshot(path=Path(__file__).with_name("gm-screen.png"))
