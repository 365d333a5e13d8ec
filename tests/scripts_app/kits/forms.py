"""The smallest writers of each form that a venue's files come in.

Each takes lines, of which one that starts with "# " is a heading.
"""

import io
import struct
import textwrap
import zipfile
from xml.sax.saxutils import escape

from PIL import Image, ImageDraw

OFFICE = "http://schemas.openxmlformats.org"
RELATION = f"{OFFICE}/officeDocument/2006/relationships"
MP3 = b"ID3\x03\x00\x00\x00\x00\x00\x00\xff\xfb" + bytes(400)


def zipped(files, encoding=None):
    """With an `encoding`, names are in it and carry no flag, as on Windows or an old Mac."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = (Entry if encoding else zipfile.ZipInfo)(name)
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def markdown(lines):
    return "\n\n".join(f"#{line}" if line.startswith("# ") else line for line in lines)


def unstyled(lines, heading="{}"):
    return [heading.format(line[2:]) if line.startswith("# ") else line for line in lines]


def _relations(*targets):
    each = (
        f'<Relationship Id="r{number}" Type="{RELATION}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets)
    )
    space = f"{OFFICE}/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{"".join(each)}</Relationships>'


def docx(lines):
    """Headings are bold runs. A list of lists is a table."""

    def part(line):
        if isinstance(line, list):
            rows = ("".join(f"<w:tc>{part(cell)}</w:tc>" for cell in row) for row in line)
            return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"
        bold = "<w:rPr><w:b/></w:rPr>" * line.startswith("# ")
        texts = (escape(each) for each in line.removeprefix("# ").split("\n"))
        return "".join(f"<w:p><w:r>{bold}<w:t>{text}</w:t></w:r></w:p>" for text in texts)

    body = f"<w:body>{''.join(map(part, lines))}</w:body>"
    space = f"{OFFICE}/wordprocessingml/2006/main"
    return zipped(
        {
            "_rels/.rels": _relations(("officeDocument", "word/document.xml")),
            "word/document.xml": f'<w:document xmlns:w="{space}">{body}</w:document>',
        }
    )


def pptx(slides, note=""):
    """Each slide is a list of lines, in text boxes. The note is on the first."""
    spaces = (
        f'xmlns:p="{OFFICE}/presentationml/2006/main" xmlns:r="{RELATION}" '
        f'xmlns:a="{OFFICE}/drawingml/2006/main"'
    )

    def shapes(lines):
        def shape(line):
            kind = '<p:ph type="title"/>' if line.startswith("# ") else ""
            text = f"<a:p><a:r><a:t>{escape(line.removeprefix('# '))}</a:t></a:r></a:p>"
            return f"<p:sp><p:nvSpPr><p:nvPr>{kind}</p:nvPr></p:nvSpPr><p:txBody>{text}</p:txBody></p:sp>"  # noqa: E501

        return f"<p:cSld><p:spTree>{''.join(map(shape, lines))}</p:spTree></p:cSld>"

    ids = "".join(f'<p:sldId id="{256 + n}" r:id="r{n}"/>' for n in range(len(slides)))
    listing = f"<p:presentation {spaces}><p:sldIdLst>{ids}</p:sldIdLst></p:presentation>"
    targets = (("slide", f"slides/slide{n}.xml") for n in range(len(slides)))
    files = {
        "_rels/.rels": _relations(("officeDocument", "ppt/presentation.xml")),
        "ppt/presentation.xml": listing,
        "ppt/_rels/presentation.xml.rels": _relations(*targets),
        "ppt/slides/_rels/slide0.xml.rels": _relations(("notesSlide", "../notesSlides/n.xml")),
        "ppt/notesSlides/n.xml": f"<p:notes {spaces}>{shapes([note])}</p:notes>",
    }
    for number, lines in enumerate(slides):
        files[f"ppt/slides/slide{number}.xml"] = f"<p:sld {spaces}>{shapes(lines)}</p:sld>"
    return zipped(files)


def doc(lines, encrypted=False):
    """Word 97: a compound file, with the text in one piece. Headings have no style."""
    text = "".join(f"{line}\r" for line in lines).encode("utf-16-le")
    pieces = struct.pack("<IIHIH", 0, len(text) // 2, 0, 1024, 0)
    table = b"\x02" + struct.pack("<I", len(pieces)) + pieces
    header = bytearray(1024)
    flags = 0x1204 | 0x100 * encrypted
    struct.pack_into("<HHHHHH", header, 0, 0xA5EC, 0xC1, 0, 0x804, 0, flags)
    for offset, value in ((0x20, 14), (0x3E, 22), (0x98, 93), (0x1A6, len(table))):
        struct.pack_into("<H", header, offset, value)
    struct.pack_into("<I", header, 0x4C, len(text) // 2)
    return _compound({"WordDocument": bytes(header) + text, "1Table": table})


def _compound(streams):
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, left, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBBIII36xIQ", name, len(name), kind, 1, left, free, child, start, size
        )

    chain, body, entries = [0xFFFFFFFD, end], b"", [entry("Root Entry", 5, free, 1, end, 0)]
    for (name, data), left in zip(streams.items(), (2, free), strict=True):
        sectors = max(-(-len(data) // 512), 8)
        entries.append(entry(name, 2, left, free, len(chain), sectors * 512))
        chain += [*range(len(chain) + 1, len(chain) + sectors), end]
        body += data.ljust(sectors * 512, b"\0")
    start = bytes.fromhex("d0cf11e0a1b11ae1")
    head = struct.pack(
        "<8s16x5H6x10I", start, 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    table = struct.pack(f"<{len(chain)}I", *chain)
    unused = struct.pack("<68xIII48x", free, free, free)
    return head.ljust(512, b"\xff") + table.ljust(512, b"\xff") + b"".join(entries) + unused + body


def pdf(lines, width=70):
    """One tall page of Latin text, wrapped, with headings in larger type."""
    shown = []
    for line in lines:
        size = 16 if line.startswith("# ") else 10
        for each in textwrap.wrap(line.removeprefix("# "), width, break_on_hyphens=False):
            shown.append(f"/F {size} Tf 0 -14 Td <{each.encode('cp1252').hex()}> Tj")
        shown.append("0 -14 Td")
    height = 14 * len(shown) + 80
    stream = f"BT 40 {height - 30} Td {' '.join(shown)} ET"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"
    page = f"/MediaBox[0 0 595 {height}]/Contents 4 0 R/Resources<</Font<</F {font}>>>>"
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R{page}>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
    )
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def sheet(text, size=(420, 600)):
    """A white page that no other text gives."""
    image = Image.new("L", size, "white")
    ImageDraw.Draw(image).text((20, 20), text.encode().hex(" ", 20).replace(" ", "\n")[:2000])
    return image


def saved(image, form, **options):
    data = io.BytesIO()
    image.save(data, form, **options)
    return data.getvalue()


def scan(pages, size=(420, 600), dpi=300):
    first, *rest = (sheet(page, size) for page in pages)
    return saved(first, "PDF", save_all=True, append_images=rest, resolution=dpi)


def photograph(text):
    return saved(sheet(text), "JPEG")


def painting(seed):
    return saved(Image.new("RGB", (60, 80), tuple(seed.encode().ljust(3)[-3:])), "PNG")
