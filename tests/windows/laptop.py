"""A Windows laptop, as far as Wine can be one. Its user is José Example."""

import os
import re
import subprocess
import time
from contextlib import suppress

import psutil

from tests.server import ROOT

SETUP = ROOT / "dist/Cardnight-Setup.exe"
USER = "José Example"
WINE = {
    "USER": USER,
    "LC_ALL": "C.UTF-8",
    # Its netsh only says what it was asked to do.
    "WINEDEBUG": "-all,fixme+netsh",
    # Python crashes in Wine's WMI. The rest would ask for downloads, or add to our own menus.
    "WINEDLLOVERRIDES": "wbemprox,mscoree,mshtml,winemenubuilder.exe=d",
}
# Windows 10 has this library, and Rust's code needs it, but Wine 8 lacks it.
RANDOM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def wait_for(find, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return found


class Laptop:
    def __init__(self, folder):
        self.folder, self.prefix = folder, folder / "wine"
        self.c = self.prefix / "drive_c"
        self.home = self.c / "users" / USER
        self.data = self.home / "AppData/Local/Cardnight"
        self.program = self.home / "AppData/Local/Programs/Cardnight"
        self.desktop_icon = self.home / "Desktop/Cardnight.lnk"
        menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.menu_icon = menu / "Cardnight.lnk"
        self.log, self._links = folder / "wine.log", folder / "links"
        kept = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        places = {"WINEPREFIX": self.prefix, "HOME": folder, "PATH": f"{folder}:{os.defpath}"}
        self._env = kept | WINE | places

    def __enter__(self):
        browser = self.folder / "xdg-open"  # which Wine opens links with
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._links}"\n')
        browser.chmod(0o700)
        self._links.touch()
        self.run("winecfg", "-v", "win10")
        library = self.c / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            (self.folder / "random.def").write_text(RANDOM)
            link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, "random.def"]
            subprocess.run(link, cwd=self.folder, check=True)
        return self

    def __exit__(self, *_):
        self.switch_off()

    def switch_off(self):
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self._env)

    def begin(self, *command):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                ["wine", *map(str, command)], env=self._env, cwd=self.folder, stdout=log, stderr=log
            )

    def run(self, *command):
        assert self.begin(*command).wait(600) == 0, self.log.read_text(errors="replace")

    def ask(self, *command):
        """Through pipes, as Python under Wine can't write to a file of this computer's."""
        return subprocess.run(
            ["wine", *map(str, command)],
            env=self._env,
            cwd=self.folder,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )

    def cardnight(self, *arguments):
        return self.ask("cmd", "/c", "call", self.path(self.program / "cardnight.cmd"), *arguments)

    def path(self, file):
        return "C:\\" + str(file.relative_to(self.c)).replace("/", "\\")

    def set_value(self, key, name, value):
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.run("reg", "add", key, "/f", "/v", name, "/t", kind, "/d", value)

    def restart_with(self, stick, letter):
        """Wine learns what kind a drive is only as it starts."""
        for drive in (self.prefix / "dosdevices").glob("?:"):
            if drive.resolve() == stick:
                drive.unlink()
        (self.prefix / "dosdevices" / letter).symlink_to(stick)
        self.set_value(r"HKLM\Software\Wine\Drives", letter, "floppy")  # Wine's removable kind
        self.switch_off()

    def double_click(self, icon, *arguments):
        """The icon as installed, but kept off the network."""
        self._links.write_text("")
        self.run("start", self.path(icon), "--host", "127.0.0.1", *arguments)

    def link_opened(self):
        return wait_for(self._links.read_text).strip()

    def running(self, pattern):
        """This laptop's processes whose command lines match."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                ours = process.environ().get("WINEPREFIX") == str(self.prefix)
                if ours and re.search(pattern, " ".join(process.cmdline())):
                    found.append(process)
        return found

    def windows(self):
        """Those on the screen, by title."""
        ids = xdotool("search", "--onlyvisible", "--name", ".").split()
        return {xdotool("getwindowname", each): each for each in ids}

    def press(self, title, *keys):
        window = wait_for(lambda: self.windows().get(title))
        xdotool("mousemove", "--window", window, 5, 5, "click", 1, "key", *keys)


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()
