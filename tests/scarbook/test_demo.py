from unittest.mock import patch

import scarbook as sb
from scarbook.demo import create_demo


def test_a_demo_takes_its_name_only_once_it_is_whole(path):
    """So a window that is closed while one is being made leaves no empty file to be taken for it ever after."""
    taken = []

    def create(*arguments, **options):
        taken.append(path.exists())
        return sb.create(*arguments, **options)

    with patch("scarbook.demo.create", create):
        create_demo(path, "2d6-injury")
    assert taken == [False] and sb.verify(path).ok
