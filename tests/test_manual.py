import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from docs import generate

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
PACKAGES = ("config", "games", "rules", "scripts_app")
MARKDOWN = MarkdownIt().enable("table")
# `serve` sets it for its own child, so it is no setting.
INTERNAL = {"TABLESIDE_LISTENING_ON"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(path):
    return path.read_text("utf-8")


@cache
def anchors(page):
    """As GitHub makes them, with a number after each repeat."""
    tokens, found = MARKDOWN.parse(text_of(page)), []
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            found.append(re.sub(r"[^\w -]", "", inline.content.lower()).replace(" ", "-"))
    return {f"{a}-{n}" if (n := found[:i].count(a)) else a for i, a in enumerate(found)}


def broken_links(page):
    broken = []
    for link in re.findall(r'<(?:a href|img src)="([^"]*)"', MARKDOWN.render(text_of(page))):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if url.scheme:
            continue
        if not (link and target.exists()) or (
            url.fragment and unquote(url.fragment) not in anchors(target)
        ):
            broken.append(link)
    return broken


def sources(*folders):
    kinds = {".py", ".yml", ".yaml", ".html"}
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return "\n".join(text_of(path) for path in paths if path.suffix in kinds)


@each_page
def test_generated_tables_are_current(page):
    assert text_of(page) == generate.refreshed(text_of(page)), "Run: make docs"


def test_every_generated_table_is_on_one_page():
    shown = [name for page in PAGES for name in generate.BLOCK.findall(text_of(page))]
    assert sorted(shown) == sorted(generate.TABLES)


def test_a_stale_table_is_made_afresh_and_its_page_is_left_alone():
    fresh = generate.refreshed("Above\n<!-- generated: roles -->\n| gone |\n<!-- end -->\nBelow")
    assert "gone" not in fresh
    assert fresh.startswith("Above\n") and fresh.endswith("\nBelow")
    assert re.search(r"\| `witch` \| 女巫 \| village \| 10 \|.*`NIGHT_WITCH_POISON`", fresh)


@each_page
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_page_anchor_or_picture_is_a_broken_link(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        '# 开 `x`\n\n[a](#开-x) [b](a.md#no) [c](b.md) [d]() `[e](c.md)` <img src="f.png">', "utf-8"
    )
    assert broken_links(page) == ["a.md#no", "b.md", "", "f.png"]


def test_the_code_names_only_pages_that_exist():
    named = set(re.findall(r"docs/[\w.-]+\.md", sources(*PACKAGES, "templates", "deploy")))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize("readme", ["README.md", "README.zh-CN.md"])
def test_the_readme_lists_every_page(readme):
    listed = text_of(ROOT / readme)
    assert [page.name for page in ROOT.glob("docs/*.md") if page.name not in listed] == []


def test_the_settings_table_has_just_the_variables_that_the_site_reads():
    source = sources(*PACKAGES)
    read = {*re.findall(r'"(TABLESIDE_[A-Z_]+)"', source)}
    read |= {*re.findall(r'(?:env(?:\.\w+)?\(|environ\.get\(|\(env,)\s*"([A-Z_]+)"', source)}
    listed = re.findall(r"^\| `([A-Z_]+)` \|", text_of(ROOT / "docs/server.md"), re.MULTILINE)
    assert set(listed) == read - INTERNAL
