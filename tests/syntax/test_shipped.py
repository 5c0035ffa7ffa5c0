import shutil

from mafiacfg.base.resources import LOCALES
from mafiacfg.i18n.catalogue import read_texts
from mafiacfg.syntax.yaml_parser import shipped_texts


def test_our_locale_files_read_as_they_would_if_they_were_a_users(tmp_path):
    copies = shutil.copytree(LOCALES, tmp_path / "locales")
    files = list(LOCALES.glob("*/*.yaml"))
    assert len(files) > 12
    for file in files:
        assert shipped_texts(file.read_bytes()) == read_texts(copies / file.relative_to(LOCALES)), file
