"""Hands the metadata in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    author=settings["author"],
    license_expression=settings["license"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removeprefix("extra_"): value.split() for key, value in settings.items() if key.startswith("extra_")
    },
    packages=find_packages(include=["infonb", "infonb.*"]),
    package_data={"infonb": ["py.typed", "_api.pyi", "data/*.csv"]},
)
