"""Enough of a browser's DOM, and of htmx's out-of-band swaps, to follow a page's stream."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"br", "img", "input", "hr", "link", "meta"}
SWAP = re.compile(r"(\w+):#(.+?)(?:>:nth-child\((\d+)\))?")


@dataclass
class Element:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def find(self, wanted):
        """The element with this id, and its parent."""
        for child in self.children:
            if isinstance(child, Element):
                if child.attributes.get("id") == wanted:
                    return child, self
                if found := child.find(wanted):
                    return found
        return None


class Dom(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.root = Element("", {})
        self.open = [self.root]
        self.feed(markup.decode())
        self.close()

    def __eq__(self, other):
        return self.root == other.root

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes))
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self.open.pop().tag == tag

    def handle_data(self, text):
        self.open[-1].children.append(text)

    def swap(self, changes):
        for new in Dom(changes).root.children:
            swap = new.attributes.pop("hx-swap-oob")
            if swap == "true":
                old, parent = self.root.find(new.attributes["id"])
                parent.children[parent.children.index(old)] = new
                continue
            how, list_id, number = SWAP.fullmatch(swap).groups("0")
            items, number = self.root.find(list_id)[0].children, int(number)
            if how == "delete":
                del items[number - 1]
            else:
                items[number:number] = new.children
