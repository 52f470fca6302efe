"""Prints the open-source notices of the crates that ship in a package. Usage: make_notices.py PACKAGE"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parents[2]
TARGETS: dict[str, list[str]] = {
    "four-bindings": ["aarch64-linux-android", "armv7-linux-androideabi", "x86_64-linux-android", "aarch64-apple-ios"],
    "four-wasm": ["wasm32-unknown-unknown"],
}
# Where a crate offers a choice, the first of these, with the names that its text may have.
LICENCES: dict[str, list[str]] = {
    "MIT": ["LICENSE-MIT*", "LICENSE", "LICENSE.*", "license-mit"],
    "Unicode-3.0": ["LICENSE-UNICODE", "LICENSE"],
    "Apache-2.0": ["LICENSE-APACHE*", "LICENSE"],
    "MPL-2.0": [],
}


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def shipped_crates(package: str) -> list[dict[str, Any]]:
    """Those linked into the library. Macros and build scripts only run on the builder's computer."""
    targets = [f"--target={target}" for target in TARGETS[package]]
    tree = cargo("tree", f"--package={package}", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    crates = [crate for crate in packages if crate["source"] and (crate["name"], crate["version"]) in linked]
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def notice(crate: dict[str, Any]) -> str:
    return "\n\n".join(terms(crate, choice.strip("()")) for choice in crate["license"].split(" AND "))


def terms(crate: dict[str, Any], choice: str) -> str:
    """The licence's text as the crate ships it, or else where to find it and the source."""
    offered = re.split(r" OR |/", choice)
    licence = next((name for name in LICENCES if name in map(str.strip, offered)), None)
    if licence is None:
        sys.exit(f"{crate['name']} is under {crate['license']}: check that it can be shipped, and add it here")
    folder = Path(crate["manifest_path"]).parent
    files = [file for pattern in LICENCES[licence] for file in sorted(folder.glob(pattern))]
    if not files:
        return (
            f"Used under the {licence} licence: https://spdx.org/licenses/{licence}.html\n"
            f"The source code is at {crate['repository']}"
        )
    # Unwrapped, since a phone is narrower than the file.
    paragraphs = re.split(r"\n\s*\n", files[0].read_text(encoding="utf-8").strip())
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def main() -> None:
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in shipped_crates(sys.argv[1]):
        users[notice(crate)].append(f"{crate['name']} {crate['version']}")
    entries = [f"• {', '.join(names)}\n\n{text}" for text, names in users.items()]
    standard_library = (
        "• The Rust standard library\n\nCopyright The Rust Project Contributors. "
        "Used under the MIT licence, whose terms are below."
    )
    print("\n\n".join([standard_library, *entries]))


if __name__ == "__main__":
    main()
