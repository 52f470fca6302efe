#!/usr/bin/env python3
"""Checks the Xcode project, its scheme, plists, resources and languages, as far as can be done without Xcode."""

import json
import plistlib
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from openstep_parser import OpenStepDecoder  # type: ignore[import-untyped]

Objects = dict[str, dict[str, Any]]

IOS: Path = Path(__file__).resolve().parents[2] / "ios"
PROJECT: Path = IOS / "FourInARow.xcodeproj"
ASSETS: Path = IOS / "App" / "Assets.xcassets"
ID: re.Pattern[str] = re.compile(r"\b[0-9A-F]{24}\b")

KINDS: dict[str, str] = {
    "baseConfigurationReference": "PBXFileReference",
    "buildConfigurationList": "XCConfigurationList",
    "buildConfigurations": "XCBuildConfiguration",
    "buildPhases": "BuildPhase",
    "containerPortal": "PBXProject",
    "dependencies": "PBXTargetDependency",
    "fileRef": "PBXFileReference",
    "files": "PBXBuildFile",
    "fileSystemSynchronizedGroups": "PBXFileSystemSynchronizedRootGroup",
    "mainGroup": "PBXGroup",
    "packageProductDependencies": "XCSwiftPackageProductDependency",
    "packageReferences": "XCLocalSwiftPackageReference",
    "productRef": "XCSwiftPackageProductDependency",
    "productReference": "PBXFileReference",
    "target": "PBXNativeTarget",
    "targetProxy": "PBXContainerItemProxy",
    "targets": "PBXNativeTarget",
}
"""The kind of object that each key must point at."""


def of_kind(objects: Objects, kind: str) -> list[dict[str, Any]]:
    return [item for item in objects.values() if item["isa"] == kind]


def in_sources(pattern: str, files: str = "*.swift") -> list[Any]:
    return [
        found
        for source in sorted((IOS / "FourKit" / "Sources").rglob(files))
        for found in re.findall(pattern, source.read_text())
    ]


def reference_faults(objects: Objects, root: str) -> Iterator[str]:
    used = {root}
    for name, item in objects.items():
        for key, value in item.items():
            for target in ID.findall(json.dumps(value)):
                used.add(target)
                if target not in objects or not objects[target]["isa"].endswith(KINDS.get(key, "")):
                    yield f"{key} of {name} points at the wrong thing"
    yield from (f"nothing points at {name}" for name in objects.keys() - used)


def path_faults(objects: Objects) -> Iterator[str]:
    for item in objects.values():
        paths = [item.get("relativePath"), item.get("buildSettings", {}).get("INFOPLIST_FILE")]
        if item.get("sourceTree") == "<group>":
            paths.append(item.get("path"))
        yield from (f"{path} does not exist" for path in paths if path and not (IOS / path).exists())


def target_faults(objects: Objects) -> Iterator[str]:
    manifest = (IOS / "FourKit" / "Package.swift").read_text()
    for product in of_kind(objects, "XCSwiftPackageProductDependency"):
        if f'.library(name: "{product["productName"]}"' not in manifest:
            yield f"the package has no product {product['productName']}"
    targets = of_kind(objects, "PBXNativeTarget")
    for target in targets:
        if not target.get("fileSystemSynchronizedGroups"):
            yield f"{target['name']} has no sources"
        configurations = objects[target["buildConfigurationList"]]["buildConfigurations"]
        for settings in (objects[name]["buildSettings"] for name in configurations):
            for key in {"PRODUCT_NAME", "PRODUCT_BUNDLE_IDENTIFIER"} - settings.keys():
                yield f"{target['name']} lacks {key}"
            if settings.get("TEST_TARGET_NAME", target["name"]) not in [each["name"] for each in targets]:
                yield f"{target['name']} tests a target that does not exist"
    for scheme in PROJECT.glob("xcshareddata/xcschemes/*"):
        for reference in ElementTree.parse(scheme).iter("BuildableReference"):
            if objects.get(reference.attrib["BlueprintIdentifier"], {}).get("name") != reference.get("BlueprintName"):
                yield f"{scheme.name} names a target that does not exist"


def isolation_faults() -> Iterator[str]:
    """On iOS 26, SwiftUI can call a closure off the main actor, so no view may be built to trap on that."""
    flag = "-disable-dynamic-actor-isolation"
    manifest = (IOS / "FourKit" / "Package.swift").read_text()
    views = re.findall(r'\.target\(name: "FourUI".*', manifest)
    if flag not in manifest or not views or not all("swiftSettings: viewSettings" in target for target in views):
        yield f"FourUI is built without {flag}"
    if not re.search(rf"(?m)^OTHER_SWIFT_FLAGS = .*{flag}", (IOS / "Shared.xcconfig").read_text()):
        yield f"the app is built without {flag}"


def plist_faults() -> Iterator[str]:
    info = plistlib.loads((IOS / "Info.plist").read_bytes())
    required = {"CFBundleExecutable", "CFBundleIdentifier", "CFBundleShortVersionString", "CFBundleVersion"}
    yield from (f"Info.plist lacks {key}" for key in required - info.keys())
    yield from (f"Info.plist asks for a permission: {key}" for key in info if key.endswith("UsageDescription"))
    if len(set(info["UISupportedInterfaceOrientations"])) != 4:
        yield "an iPad app must turn all four ways to share the screen"
    if not (ASSETS / f"{info['UILaunchScreen']['UIColorName']}.colorset").exists():
        yield "the launch screen's colour does not exist"

    privacy = plistlib.loads((IOS / "App" / "PrivacyInfo.xcprivacy").read_bytes())
    if privacy["NSPrivacyTracking"] or privacy["NSPrivacyCollectedDataTypes"]:
        yield "the privacy manifest declares tracking or collection"
    reasons = {
        api["NSPrivacyAccessedAPIType"]: api["NSPrivacyAccessedAPITypeReasons"]
        for api in privacy["NSPrivacyAccessedAPITypes"]
    }
    # Rust's std::fs calls stat on the saves, which are in the app's own container.
    if reasons.get("NSPrivacyAccessedAPICategoryFileTimestamp") != ["C617.1"]:
        yield "the privacy manifest lacks a reason for reading files' metadata"


def asset_faults() -> Iterator[str]:
    for contents in ASSETS.rglob("Contents.json"):
        for image in json.loads(contents.read_text()).get("images", []):
            width, height, _, colour_type = struct.unpack_from(
                ">IIBB", (contents.parent / image["filename"]).read_bytes(), 16
            )
            if contents.parent.suffix == ".appiconset" and (width, height, colour_type) != (1024, 1024, 2):
                yield "the icon is not an opaque PNG of 1024 pixels"
    for colour in in_sources(r'Color\("(\w+)"'):
        if not (ASSETS / f"{colour}.colorset").exists():
            yield f"the code names a colour that does not exist: {colour}"


def symbol_faults() -> Iterator[str]:
    for symbol in in_sources(r'"((?:chevron|arrow)\.(?:backward|left)[\w.]*)"', "*Header.swift"):
        yield f"{symbol} in a header invites a swipe back from the edge, which on the board drops a disc"


def page_faults() -> Iterator[str]:
    """A new page must need no Swift, so the app may not know any page by name."""
    mirror = (IOS.parent / "bindings" / "src" / "mirror" / "pages.rs").read_text()
    variants = mirror.partition("pub enum PageName {")[2].partition("}")[0]
    names = "|".join(name[0].lower() + name[1:] for name in re.findall(r"\w+", variants))
    if not names:
        yield "the bindings no longer list the pages where this check looks for them"
    for name in in_sources(rf"(?:PageName|(?:page|tab|name):\s*|(?:name|selectedTab) [=!]=\s*)\.({names})\b"):
        yield f"the app names the page {name}"


def resource_faults(objects: Objects) -> Iterator[str]:
    phases = of_kind(objects, "PBXResourcesBuildPhase")
    bundled = [objects[objects[file]["fileRef"]] for phase in phases for file in phase["files"]]
    folders = {Path(item["path"]).name: IOS / item["path"] for item in bundled if item["lastKnownFileType"] == "folder"}
    for name, extension, folder in in_sources(
        r'forResource: (?:"(\w+)"|[\w.]+),\s+withExtension: "(\w+)",\s+subdirectory: "(\w+)"'
    ):
        file = f"{name or '*'}.{extension}"
        if folder not in folders or not any(folders[folder].glob(file)):
            yield f"the code reads {folder}/{file}, which is not in the app"
    if in_sources(r"(?i)isExcludedFromBackup"):
        yield "the code keeps something out of the device's backup"


def language_faults(objects: Objects) -> Iterator[str]:
    spoken = {file.stem for file in (IOS.parent / "core" / "text").glob("*.ftl")}
    declared = {
        "CFBundleLocalizations": set(plistlib.loads((IOS / "Info.plist").read_bytes())["CFBundleLocalizations"]),
        "knownRegions": set(of_kind(objects, "PBXProject")[0]["knownRegions"]) - {"Base"},
    }
    catalog = json.loads((IOS / "App" / "Localizable.xcstrings").read_text())["strings"]
    for words, entry in catalog.items():
        units = entry["localizations"].items()
        declared[f'"{words}"'] = {language for language, unit in units if unit["stringUnit"]["value"]}
    for place, languages in declared.items():
        if languages != spoken:
            yield f"{place} and the core differ over {', '.join(sorted(languages ^ spoken))}"
    for words in catalog.keys() ^ set(in_sources(r'NSLocalizedString\(\s*"([^"]+)"')):
        yield f'the code and the string catalog differ over "{words}"'


def main() -> int:
    project = OpenStepDecoder.ParseFromString((PROJECT / "project.pbxproj").read_text())
    objects = project["objects"]
    # The other checks follow references, so those must be sound first.
    faults = list(reference_faults(objects, project["rootObject"]))
    faults = faults or [
        *path_faults(objects),
        *target_faults(objects),
        *isolation_faults(),
        *plist_faults(),
        *asset_faults(),
        *symbol_faults(),
        *page_faults(),
        *resource_faults(objects),
        *language_faults(objects),
    ]
    print(
        "\n".join(faults)
        or f"The Xcode project's {len(objects)} objects, plists, resources and languages are consistent"
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
