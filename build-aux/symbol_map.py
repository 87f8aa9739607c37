#!/usr/bin/env python3
"""Print the linker's version script for the library:  symbol_map.py HEADER VERSION

The installed header's functions are promised for good. The library exports more, for Paydirt's own
programs, and marks it with its version: a program that uses any of it fails to load with another.
"""
import re
import sys
from pathlib import Path


def main(header: str, version: str) -> None:
    print("PAYDIRT_0 {\n  global:")
    for name in re.findall(r"^PD_EXPORT [^(]*\b(pd_\w+) \(", Path(header).read_text("utf-8"), re.MULTILINE):
        print(f"    {name};")
    print(f"}};\n\nPAYDIRT_PRIVATE_{version} {{\n  global:\n    pd_*;\n}};")


if __name__ == "__main__":
    main(*sys.argv[1:])
