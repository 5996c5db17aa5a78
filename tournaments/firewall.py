"""Windows's firewall. Anyone may read its rules, but only an administrator may change them."""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tournaments.calc.firewall import Rule, lets_in, read_rule

POLICY = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
# A hall's Wi-Fi may count as either kind of network.
PROFILE_KEYS = {"Private": "StandardProfile", "Public": "PublicProfile"}
DELETE = 'delete rule name=all dir=in program="{}"'
ADD = (
    'add rule name=Cardnight dir=in program="{}" '
    "action=allow protocol=tcp remoteip=localsubnet profile=any"
)
PATIENCE = 10  # seconds, from consent to the rules being there


def keeps_tablets_out() -> bool:
    guarded = [
        profile
        for profile, key in PROFILE_KEYS.items()
        if _registry(rf"{POLICY}\{key}").get("EnableFirewall")
    ]
    return bool(guarded) and not lets_in(_rules_for(_program()), guarded)


def let_tablets_in() -> bool:
    """Windows's own question leaves a blocking rule if it is refused, and that outranks ours."""
    return _change([DELETE, ADD], until=lambda: not keeps_tablets_out())


def remove_rules() -> bool:
    return _change([DELETE], until=lambda: not any(map(_rules_for, _programs())))


def _change(commands: list[str], until: Callable[[], bool]) -> bool:
    if not until() and _netsh([each.format(path) for path in _programs() for each in commands]):
        deadline = time.monotonic() + PATIENCE
        while not until() and time.monotonic() < deadline:
            time.sleep(0.2)
    return until()


def _program() -> Path:
    """Not sys.executable, which in a virtual environment only launches the real one."""
    name = ctypes.create_unicode_buffer(32_768)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetModuleFileNameW(None, name, len(name))
    return Path(name.value)


def _programs() -> list[Path]:
    """The icon runs pythonw.exe, and the command line python.exe."""
    return sorted(_program().parent.glob("python*.exe"))


def _rules_for(program: Path) -> list[Rule]:
    rules = (read_rule(str(text)) for text in _registry(rf"{POLICY}\FirewallRules").values())
    return [rule for rule in rules if Path(os.path.expandvars(rule.program)) == program]


def _registry(path: str) -> dict[str, Any]:
    """The values of a key. Empty if it can't be read, as on any other system."""
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
            _, count, _ = winreg.QueryInfoKey(key)
            return dict(winreg.EnumValue(key, index)[:2] for index in range(count))
    return {}


def _netsh(commands: list[str]) -> bool:
    """Whether an administrator agreed to them. Windows asks once for all, and doesn't wait."""
    if sys.platform == "win32":
        from ctypes.wintypes import HWND

        system = Path(os.environ["SYSTEMROOT"], "System32")
        line = " & ".join(f"{system / 'netsh.exe'} advfirewall firewall {x}" for x in commands)
        # Without a window to belong to, the question would only blink on the taskbar.
        window = HWND(ctypes.windll.user32.GetForegroundWindow())
        run = ctypes.windll.shell32.ShellExecuteW
        return bool(run(window, "runas", str(system / "cmd.exe"), f"/d /c {line}", None, 0) > 32)
    return False
