import os

import pytest
from playwright.sync_api import expect

from tests.launching import LAPTOP, chromium

PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        if browser is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Chromium to run the browser tests.")
        yield browser


@pytest.fixture
def page(browser):
    """A page that may talk to this computer alone."""
    page = browser.new_page(viewport=LAPTOP)
    page.set_default_timeout(PATIENCE)
    strays = []

    def refuse(route):
        strays.append(route.request.url)
        route.abort()

    page.context.route(lambda url: url.startswith("http") and not url.startswith("http://127.0.0.1:"), refuse)
    yield page
    page.close()
    assert strays == []
