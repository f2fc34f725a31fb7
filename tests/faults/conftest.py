import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def anywhere(request, tmp_path):
    """A place for a campaign, in a file and then on a server."""
    if request.param == "sqlite":
        return str(tmp_path / "rebels.scarbook")
    return f"{request.getfixturevalue('url')}#rebels"
