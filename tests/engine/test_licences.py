"""The licence page covers what other projects have put inside Pyodide, micropip and Python."""

import json
import re
import zipfile
from pathlib import PurePosixPath

from tools import licences, site
from tools.setup import MICROPIP, MODULES

PAGE = licences.markdown()


def test_it_names_the_packages_inside_pyodide_and_micropip():
    sources = json.loads((MODULES / "pyodide/pyodide.mjs.map").read_text("utf-8"))["sources"]
    names = {PurePosixPath(source).stem for source in sources if "/vendor/" in source}
    names |= {path.name for path in (MICROPIP / "micropip/_vendored").glob("[a-z]*/")}
    assert {"stackframe", "mousebender"} <= names
    titles = " ".join(re.findall("<summary>(.*)</summary>", PAGE))
    assert [name for name in names if name not in titles] == []


def test_it_has_the_notice_of_each_shipped_module_with_terms_of_its_own():
    holders = set()
    with (
        zipfile.ZipFile(site.PARTS / "stdlib.zip") as early,
        zipfile.ZipFile(site.PARTS / "bytecode.zip") as late,
        zipfile.ZipFile(MODULES / "pyodide/python_stdlib.zip") as stock,
    ):
        shipped = {name.removesuffix("c") for name in early.namelist() + late.namelist()}
        for name in shipped & {*stock.namelist()}:
            source = stock.read(name).decode()
            if re.search(r"SPDX-License|permission\s+notice", source):
                holders.add(re.search(r"Copyright (\(c\) )?\d.*", source, re.IGNORECASE)[0])
    assert len(holders) >= 3
    assert [holder for holder in holders if holder not in PAGE] == []


def test_it_names_the_libraries_that_leave_their_mark_in_the_runtime():
    runtime = b"".join(path.read_bytes() for path in MODULES.glob("pyodide/pyodide.asm.*")).lower()
    marks = {"mimalloc": "mimalloc", "minilz4": "MiniLZ4", "sqlite": "SQLite", "expat": "expat"}
    marks |= {"bzip2": "bzip2", "zlib": "zlib", "lzma": "liblzma", "mpdec": "mpdec", "hacl": "HACL"}
    found = [name for mark, name in marks.items() if mark.encode() in runtime]
    assert {"mimalloc", "MiniLZ4"} <= set(found)
    assert [name for name in found if name.lower() not in PAGE.lower()] == []
