"""Install the programs that the tests run, as root on Debian or Ubuntu; else say how to.

Run as `python -m scripts.system_packages`. It needs only the standard library.
"""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys

from tests.support.programs import CHROMIUM, FIREFOX, PROGRAMS, MissingProgram, Program


def missing_programs() -> dict[Program, MissingProgram]:
    missing = {}
    for program in PROGRAMS:
        try:
            program.path()
        except MissingProgram as why:
            missing[program] = why
    return missing


def install(programs: list[Program]) -> None:
    # Ubuntu's Chromium is a snap, which no container can run, so there Playwright fetches one.
    # Its Firefox is a snap too, and is left for the user to install.
    ubuntu = bool(programs) and platform.freedesktop_os_release()["ID"] == "ubuntu"
    from_playwright = ubuntu and CHROMIUM in programs
    packages = [
        package
        for program in programs
        if not (ubuntu and program in (CHROMIUM, FIREFOX))
        for package in program.debian_packages.split()
    ]
    if packages:
        print("Installing", *packages, flush=True)
        _apt_get("update")
        _apt_get("install", "--yes", "--no-install-recommends", *packages)
    if from_playwright and importlib.util.find_spec("playwright"):
        command = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
        subprocess.run(command, stdin=subprocess.DEVNULL)


def _apt_get(*arguments: str) -> None:
    subprocess.run(
        ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", *arguments],
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )


def main() -> None:
    if os.geteuid() == 0 and shutil.which("apt-get"):
        install(list(missing_programs()))
    for why in missing_programs().values():
        print(f"{why}. Its tests will be skipped.")


if __name__ == "__main__":
    main()
