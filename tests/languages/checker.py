"""Finds where the catalogue, its translations and the code that uses them disagree.

`python -m tests.languages.checker` prints the faults.
"""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from demon_protocol.languages.catalogue import catalogue, entries_in

ROOT = Path(__file__).parents[2]
FUNCTIONS = {"CAPITAL", "FORM", "LIST", "NUMBER", "ORDINAL"}
#: These pass on ids that they are given.
MACHINERY = ("phrase.py", "words.py", "words.js", "languages/language.py")
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)+")
_JS_CALL = re.compile(r'(?<![\w.$])(?:t|rich|phrase)\(\s*(?:"([^"]*)"\s*(,\s*[^\s)])?)?')
_JS_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')


class Use(NamedTuple):
    place: str
    #: Each is `None` unless the call spells it out.
    id: str | None
    arguments: set[str] | None
    #: The parts that a script has imported.
    parts: set[str] | None = None


class Contents(Visitor):
    """What an entry holds. A variable is `shown` unless it only selects a variant."""

    def __init__(self, entry):
        self.variables, self.shown, self.tags = set(), set(), set()
        self.references, self.functions = set(), set()
        self.visit([entry.value, entry.attributes])

    def visit_SelectExpression(self, node):
        shown = set(self.shown)
        self.visit(node.selector)
        self.shown = shown
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_TextElement(self, node):
        self.tags |= set(re.findall(r"</?(\w+)/?>", node.value))

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.visit(node.arguments)


def faults(source, uses):
    """Each fault in a `Catalogue` and these uses of it."""
    found = []
    english = _read(source.english_files, found)
    part_of = {id: part for part, entries in source.parts.items() for id in entries}
    for use in uses:
        if use.id is None or use.arguments is None:
            found.append(f"{use.place}: spell out the id and the names of the arguments")
        elif use.id not in english:
            found.append(f"{use.place}: {use.id} is missing from English")
        else:
            wanted = _all(english, use.id, "variables") | _all(english, use.id, "tags")
            if use.arguments != wanted:
                found.append(f"{use.place}: {use.id} takes {sorted(wanted)}")
            if use.parts is not None and part_of[use.id] not in {"common", *use.parts}:
                found.append(f"{use.place}: import messages/{part_of[use.id]}.ftl.js")
    imported = {part for use in uses for part in use.parts or ()}
    found += [f"{part}.ftl is imported, but missing" for part in sorted(imported - {*source.parts})]
    used = _reached(english, ["language-name", *(use.id for use in uses)])
    found += [f"{part_of[id]}.ftl: {id} is unused" for id in english if id not in used]
    for code, text in source.translations.items():
        own = _read({code: text}, found)
        found += [f"{code}.ftl: {fault}" for fault in _against_english(own, english)]
    return found


def _against_english(own, english):
    messages = [id for id in english if not id.startswith("-")]
    for id in messages:
        if id not in own:
            yield f"{id} is missing"
            continue
        shown, known = _all(english, id, "shown"), _all(english, id, "variables")
        if not shown <= _all(own, id, "variables") <= known:
            yield f"{id} must use {sorted(shown)}, and may use only {sorted(known)}"
        if _all(own, id, "tags") != (tags := _all(english, id, "tags")):
            yield f"{id} must have the tags {sorted(tags)}"
    used = _reached(own, messages)
    yield from (f"{id} is unused" for id in own if id not in used)


def _read(files, found):
    entries = {}
    for name, text in files.items():
        cut = entries_in(text)
        for entry in parse(text).body:
            whole = text[entry.span.start : entry.span.end]
            if isinstance(entry, ftl.Junk):
                found.append(f"{name}.ftl: {entry.annotations[0].message}: {whole[:60]!r}")
            elif isinstance(entry, ftl.Message | ftl.Term):
                id = "-" * isinstance(entry, ftl.Term) + entry.id.name
                if id in entries:
                    found.append(f"{name}.ftl: {id} is defined twice")
                elif not (id.startswith("-") or _ID.fullmatch(id)):
                    found.append(f"{name}.ftl: {id} needs small letters and a hyphen")
                elif not entry.value or not cut.get(id, "").rstrip().endswith(whole.split()[-1]):
                    found.append(f"{name}.ftl: {id} needs a value, with its lines indented")
                entries[id] = Contents(entry)
    for id, contents in entries.items():
        unknown = (contents.references - entries.keys()) | (contents.functions - FUNCTIONS)
        found += [f"{id} refers to {each}, which is missing" for each in sorted(unknown)]
    return entries


def _reached(entries, ids):
    reached, wanted = set(), list(ids)
    for id in wanted:
        if id in entries and id not in reached:
            reached.add(id)
            wanted += entries[id].references
    return reached


def _all(entries, id, kind):
    """With those of the messages that it refers to. A term's variables are its own."""
    ids = [each for each in _reached(entries, [id]) if not each.startswith("-")]
    return {name for each in ids for name in getattr(entries[each], kind)}


def python_uses(name, text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Phrase", "t", "rich"):
            id = node.args[0].value if isinstance(node.args[0], ast.Constant) else None
            names = {keyword.arg for keyword in node.keywords}
            yield Use(f"{name}:{node.lineno}", id, None if None in names else names)


def script_uses(name, text):
    parts = set(re.findall(r'(?m)^import "[./]+messages/([\w-]+)\.ftl\.js";', text))
    for call in _JS_CALL.finditer(text):
        names = _keys(text[call.end() - 1 :]) if call[2] else set()
        line = text.count("\n", 0, call.start()) + 1
        yield Use(f"{name}:{line}", call[1], names, parts)


def _keys(text):
    """The keys of the object literal with which the text begins."""
    if not text.startswith("{"):
        return None
    depth, outermost = 0, ""
    for letter in _JS_STRING.sub('""', text):
        depth += (letter in "{[(") - (letter in "}])")
        if depth == 0:
            break
        outermost += letter * (depth == 1)
    fields = re.sub(r"`[^`]*`|/\*.*?\*/", "", outermost[1:]).split(",")
    keys = [re.match(r"\s*(\w+)\s*(:|$)", field) for field in fields if field.strip()]
    return {key[1] for key in keys} if all(keys) else None


def our_uses():
    uses = []
    for folder in ("protocol", "server", "client"):
        for file in sorted([*(ROOT / folder).rglob("*.py"), *(ROOT / folder).rglob("*.js")]):
            name, text = file.relative_to(ROOT).as_posix(), file.read_text(encoding="utf-8")
            if name.endswith(tuple(f"/{each}" for each in MACHINERY)):
                continue
            if file.suffix == ".js" and '/words.js";' in text:
                uses += script_uses(name, text)
            elif file.suffix == ".py" and ("Phrase(" in text or "terminal.words import" in text):
                uses += python_uses(name, text)
    return uses


if __name__ == "__main__":
    raise SystemExit("\n".join(faults(catalogue(), our_uses())) or 0)
