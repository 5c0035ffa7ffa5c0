"""Variants and kits, for the tests of what is printed, of the phone page and of the languages."""

import pypdfium2
import pytest

from mafiacfg.compiler import load_variant
from mafiacfg.outputs.kit import make_kit
from mafiacfg.outputs.plan import KitOptions
from mafiacfg.outputs.print.options import PrintOptions
from tests.support import write_house


def pages_of(pdf):
    """The text of each page, on one line."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


@pytest.fixture
def house(tmp_path):
    """Loads a variant that adds the given keys to `classic`."""
    return lambda **keys: load_variant(write_house(tmp_path / "house.yaml", **keys))


@pytest.fixture(scope="session")
def kit():
    def make(variant, *parts, players=None, mix=None, missing="", **printing):
        options = KitOptions(
            parts=parts, players=players, mix=mix, missing=missing, printing=PrintOptions(**printing)
        )
        return make_kit(variant, options)

    return make


@pytest.fixture(scope="session")
def printed(kit):
    """The text of each page of one PDF of the kit."""

    def read(variant, *parts, **options):
        (pdf,) = kit(variant, *parts, **options).files.values()
        return pages_of(pdf)

    return read
