"""Fails if this Python is older than settings.ini allows, so it must itself run on an old one."""

import sys
from configparser import ConfigParser
from platform import python_version

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
minimum = parser["DEFAULT"]["min_python"]
if sys.version_info < tuple(map(int, minimum.split("."))):
    sys.exit(
        f"infonb needs Python {minimum} or newer, but {sys.executable} is {python_version()}.\n"
        f"Name a newer one, as in: make lab PYTHON=python{minimum}"
    )
