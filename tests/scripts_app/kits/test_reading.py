"""Getting a kit's files out and read, however they were packed and whatever is wrong with them."""

import stat
import struct
import zipfile

import pytest
from PIL import Image

from rules.common.errors import Unreadable
from scripts_app.kits import limits
from scripts_app.kits.unpacking import unpack
from tests.scripts_app.kits import forms
from tests.scripts_app.kits.steps import kit_of, read

NAMES = {"谢园/人物剧本/谢.txt": "你好", "谢园/線索\\鑰匙.txt": "一把"}


def texts(kit):
    return {file.path: file.fault or [block.text for block in file.blocks] for file in kit.files}


def zip_file(folder, data):
    return forms.written(folder, {"kit.zip": data}) / "kit.zip"


@pytest.mark.parametrize("encoding", [None, "gbk", "utf-8"])
def test_a_zips_names_are_read_with_or_without_the_flag(encoding, tmp_path):
    kit = read(zip_file(tmp_path, forms.zipped(NAMES, encoding)))
    assert kit.names == ["kit", "谢园"]
    assert texts(kit) == {"人物剧本/谢.txt": ["你好"], "線索/鑰匙.txt": ["一把"]}


def test_litter_links_and_paths_that_lead_out_are_ignored(tmp_path):
    bad = (
        "../out.txt",
        "/out.txt",
        "C:/out.txt",
        "a\\..\\..\\out.txt",
        "__MACOSX/b.txt",
        "~$a.doc",
    )
    path = zip_file(tmp_path, forms.zipped(dict.fromkeys((*bad, "a.txt"), "x")))
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = stat.S_IFLNK << 16
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(link, "a.txt")
    (work := tmp_path / "work").mkdir()
    assert list(unpack([path], work).files) == ["a.txt"]
    assert sorted(each.name for each in tmp_path.rglob("*")) == ["1", "kit.zip", "work"]


def test_a_link_in_a_folder_is_not_followed(tmp_path):
    forms.written(tmp_path, {"kit/a.txt": "x", "other/b.txt": "y"})
    (tmp_path / "kit/b.txt").symlink_to(tmp_path / "other/b.txt")
    (tmp_path / "kit/other").symlink_to(tmp_path / "other")
    assert texts(read(tmp_path / "kit")) == {"a.txt": ["x"]}


def locked_zip():
    data = bytearray(forms.zipped({"a.txt": "x"}))
    struct.pack_into("<H", data, data.index(b"PK\x01\x02") + 8, 1)
    return bytes(data)


def locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%b>/U<%b>>>/ID[<00><00>]" % (
        (b"11" * 32,) * 2
    )
    return forms.pdf(["Text"]).replace(b"/Root", lock + b"/Root")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.docx", forms.docx(["你好"])[:200], "damaged"),
        ("a.doc", forms.doc(["你好"], encrypted=True), "encrypted"),
        ("a.pdf", b"%PDF-1.4 no more", "damaged"),
        ("a.pdf", locked_pdf(), "encrypted"),
        ("a.jpg", forms.photograph("a")[:700], "damaged"),
        ("a.mp3", b"not sound", "damaged"),
        ("a.zip", b"PK no more", "damaged"),
        ("a.zip", locked_zip(), "encrypted"),
        ("a.rar", b"Rar!", "cannot be read"),
        ("a.txt", b"", "empty"),
        ("a.txt", b"a" * (limits.MAX_FILE_TEXT_BYTES + 1), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_rest_go_on(name, data, cause):
    bad, good = kit_of({name: data, "b.txt": "好的。"}).files
    assert cause in bad.fault
    assert (bad.blocks, good.blocks[0].text) == ([], "好的。")


@pytest.mark.parametrize(
    ("limit", "files", "message"),
    [
        ("MAX_FILES", dict.fromkeys(("a.txt", "b.txt", "c.txt", "d.txt"), "x"), "3 files"),
        ("MAX_FOLDER_DEPTH", {"a/b/c/d/e.txt": "x"}, "3 deep"),
        ("MAX_PAGES", {"a.pdf": forms.scan("abcd")}, "3 pages"),
        ("MAX_TEXT_BYTES", {"a.txt": "text"}, "of text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("is_zip", [False, True])
def test_a_kit_past_a_limit_is_refused(limit, files, message, is_zip, monkeypatch):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(Unreadable, match=message):
        kit_of({"a.zip": forms.zipped(files)} if is_zip else files)


def test_zips_within_zips_are_opened_to_a_limit():
    data = forms.zipped({"a.txt": "x"})
    for _depth in range(limits.MAX_ZIP_DEPTH - 1):
        data = forms.zipped({"inner.zip": data})
    assert texts(kit_of({"outer.zip": data})) == {"a.txt": ["x"]}
    with pytest.raises(Unreadable, match="nested"):
        kit_of({"outer.zip": forms.zipped({"inner.zip": data})})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_text_is_read_as_windows_saves_it(encoding):
    [file] = kit_of({"a.md": "# 秘密\r\n\r\n你拿了钥匙。\r\n".encode(encoding)}).files
    assert [(block.text, block.level) for block in file.blocks] == [
        ("秘密", 1),
        ("你拿了钥匙。", 0),
    ]


def test_a_pdfs_wrapped_lines_are_joined_and_its_headings_kept():
    story = "You came in by the garden door and hid the key under a pot, " * 3 + "then left."
    [file] = kit_of({"a.pdf": forms.pdf(["# Secret", story, "Nobody saw."])}).files
    found = [(block.text, block.level) for block in file.blocks]
    assert found == [("Secret", 1), (story, 0), ("Nobody saw.", 0)]


def test_a_file_is_read_as_what_it_holds_whatever_its_name():
    files = {"a.doc": forms.docx(["甲。"]), "b.txt": forms.doc(["乙。"])}
    assert texts(kit_of(files)) == {"a.doc": ["甲。"], "b.txt": ["乙。"]}


def test_markdown_takes_pictures_from_the_kit_alone():
    text = "![](img/图.png) ![](../图.png) ![](http://venue.test/a.png)"
    page, picture = kit_of({"a.md": text, "img/图.png": forms.painting("a")}).files
    assert page.blocks[0].pictures == list(picture.assets)


def test_a_long_strip_is_cut_into_pages():
    [file] = kit_of({"a.jpg": forms.saved(Image.new("L", (400, 2400), "white"), "JPEG")}).files
    assert (file.form, len(file.blocks)) == ("pages", 4)
