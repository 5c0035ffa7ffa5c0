import base64
import io

import pytest
from PIL import Image

from mafiacfg.compiler.icons import ICON_BYTES, BadIcon, icon_uri, read_icon
from mafiacfg.compiler.workspace import Folder, Workspace

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_ai "urn:illustrator">]>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink"
     viewBox="0 0 9 9" xml:space="preserve" style="enable-background:new 0 0 9 9">
<style type="text/css"><![CDATA[ .st0{fill:url(#shade);} ]]></style>
<linearGradient id="shade"><stop offset="0"/></linearGradient>
<switch><foreignObject><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self"><path id="dot" class="st0" d="M0 0h9v9z"/><use xlink:href="#dot"/></g></switch>
<metadata>drawn by Ana</metadata><i:pgf id="pgf">private</i:pgf></svg>"""


def svg(inside, attributes=""):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" {attributes}>{inside}</svg>'


def png(size=8):
    file = io.BytesIO()
    Image.new("1", (size, size)).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "icon").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_icon("icon", Folder(Workspace(), tmp_path))

    return read


def test_an_editors_file_keeps_its_drawing_and_loses_the_rest(read):
    cleaned = read(ILLUSTRATOR).data.decode()
    assert all(kept in cleaned for kept in ('d="M0 0h9v9z"', 'href="#dot"', "url(#shade)"))
    assert not any(lost in cleaned for lost in ("foreignObject", "DOCTYPE", "Ana", "private", "illustrator"))


@pytest.mark.parametrize(
    "content",
    [ILLUSTRATOR, png(), svg(f'<image href="data:image/png;base64,{base64.b64encode(png()).decode()}"/>')],
    ids=["svg", "png", "png in svg"],
)
def test_an_icon_comes_back_the_same_from_its_uri(read, tmp_path, content):
    icon = read(content)
    assert read_icon(icon_uri(icon), Folder(Workspace(), tmp_path)) == icon


def test_links_and_animation_are_dropped(read):
    cleaned = read(
        svg('<a href="javascript:go()"><path d="M0 0"><set attributeName="href" to="x"/></path></a>')
    )
    assert b'<g><path d="M0 0" /></g>' in cleaned.data


CLONES = '<g id="g0"/>' + "".join(
    f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9)
)
REFUSED = [
    (svg("<script>go()</script>"), "script"),
    (svg("", 'onload="go()"'), "script"),
    (svg('<image href="other.png"/>'), "links to `other.png`"),
    (svg('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>'), "links to"),
    (svg('<image href="data:image/svg+xml;base64,AAAA"/>'), "links to"),
    (svg('<image href="data:image/png;base64,PHN2Zy8+"/>'), "neither a PNG nor a JPEG"),
    (svg("<style>@import 'other.css';</style>"), "fetch"),
    (svg("<style>@im<!-- -->port 'other.css';</style>"), "fetch"),
    (svg('<path fill="URL( other.svg#a)"/>'), "fetch"),
    (svg(r'<path style="fill:\75rl(other.svg)"/>'), "fetch"),
    ('<!DOCTYPE svg [<!ENTITY x SYSTEM "other.txt">]>' + svg("<text>&x;</text>"), "entity"),
    ('<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>"), "entity"),
    (svg(CLONES), "shapes"),
    (svg('<g id="a"><use href="#a"/></g>'), "shapes"),
    (svg("<g>" * 5000 + "</g>" * 5000), "deep"),
    (svg(" " * ICON_BYTES), "larger"),
    (svg("<g>"), "damaged SVG"),
    (svg("", 'width="0mm"'), "no width"),
    ("<html/>", "neither"),
    (b"GIF89a", "neither"),
    (b"", "neither"),
    (png()[:-20], "damaged PNG"),
    (png(3000), "3000 × 3000"),
]


@pytest.mark.parametrize(("content", "why"), REFUSED, ids=[why for _, why in REFUSED])
def test_an_unsafe_or_broken_picture_is_refused(read, content, why):
    with pytest.raises(BadIcon, match=why):
        read(content)


def test_an_icon_cannot_come_from_outside_the_folder(tmp_path):
    folder, outside = tmp_path / "variant", tmp_path / "outside.svg"
    folder.mkdir()
    outside.write_text(svg(""))
    (folder / "link.svg").symlink_to(outside)
    for reference in ("../outside.svg", str(outside), "link.svg", "C:\\outside.svg"):
        with pytest.raises(BadIcon, match="inside the variant's folder"):
            read_icon(reference, Folder(Workspace(), folder))


@pytest.mark.parametrize(
    "reference", ["absent.svg", ".", "a\0b", "x" * 5000, "data:text/html,x", "data:image/png;base64,!"]
)
def test_a_reference_to_no_picture_is_refused(tmp_path, reference):
    with pytest.raises(BadIcon):
        read_icon(reference, Folder(Workspace(), tmp_path))
