import base64
import io

import pytest
from PIL import Image

from mafiacfg.base.resources import builtin_icons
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
    ("<html/>", "not an SVG"),
    (b"GIF89a", "not an SVG"),
    (b"", "not an SVG"),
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


def test_a_built_in_icon_is_named_unless_a_file_has_that_name(tmp_path):
    folder = Folder(Workspace(), tmp_path)
    built_in = read_icon("ruby", folder)
    assert (
        built_in.data.decode() == builtin_icons()["ruby"]
        and read_icon(icon_uri(built_in), folder) == built_in
    )
    with pytest.raises(BadIcon, match="Did you mean `ruby`"):
        read_icon("rubi", folder)
    (tmp_path / "ruby").write_bytes(png())
    assert read_icon("ruby", folder).format == "png"


def plain_png(mode, colour):
    file = io.BytesIO()
    Image.new(mode, (40, 20), colour).save(file, "PNG")
    return file.getvalue()


DISC = '<circle cx="4" cy="4" r="3" {}/>'
PICTURES = {
    "white": (svg(DISC.format('fill="#fff"')), True),
    "white by a class": (svg("<style>.a{fill:#fafafa}</style>" + DISC.format('class="a"')), True),
    "no paint": (svg(DISC.format(""), 'fill="none"'), True),
    "see-through": (svg(DISC.format('opacity="0"')), True),
    "off its canvas": (svg(DISC.format('transform="translate(50)"')), True),
    "empty": (svg(""), True),
    "white PNG": (plain_png("L", 255), True),
    "clear PNG": (plain_png("RGBA", (0, 0, 0, 0)), True),
    "black": (svg(DISC.format("")), False),
    "yellow": (svg(DISC.format('fill="yellow"')), False),
    "white with an outline": (svg(DISC.format('fill="#fff" stroke="#333" stroke-width=".1"')), False),
    "red PNG": (plain_png("RGB", "red"), False),
}


@pytest.mark.parametrize(("content", "is_blank"), PICTURES.values(), ids=PICTURES)
def test_a_picture_that_would_not_show_gets_a_warning(folder, problems_of, content, is_blank):
    (folder / "a.pic").write_bytes(content if isinstance(content, bytes) else content.encode())
    found = problems_of("logo: a.pic\nroles: {thief: {icon: a.pic}}")
    assert [(each.code, each.place.line) for each in found] == [
        ("blank-picture", 4),
        ("blank-picture", 5),
    ] * is_blank
