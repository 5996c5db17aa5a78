"""Reading Windows's rules, and what the desk makes of them. The registry here is a stand-in."""

import pytest

from tournaments import firewall

OURS = "Action=Allow|Active=TRUE|Dir=In|Protocol=6|RA4=LocalSubnet|RA6=LocalSubnet"
REFUSED = "Action=Block|Active=TRUE|Dir=In|Protocol=6|Profile=Public"
NOTICE = "firewall is keeping tablets and the TV out"


class Windows:
    def __init__(self, folder):
        self.program, self.on, self.rules = folder / "pythonw.exe", True, []
        self.consents, self.commands = True, []

    def registry(self, path):
        if path.endswith("FirewallRules"):
            return {n: f"v2.30|{rule}|App={self.program}|" for n, rule in enumerate(self.rules)}
        return {"EnableFirewall": int(self.on)}

    def netsh(self, commands):
        self.commands += commands
        if self.consents:
            self.rules = [OURS] if commands[-1].startswith("add") else []
        return self.consents


@pytest.fixture
def windows(tmp_path, monkeypatch):
    windows = Windows(tmp_path)
    windows.program.touch()
    monkeypatch.setattr(firewall, "_program", lambda: tmp_path / "pythonw.exe")
    monkeypatch.setattr(firewall, "_registry", windows.registry)
    monkeypatch.setattr(firewall, "_netsh", windows.netsh)
    return windows


@pytest.mark.parametrize(
    ("rules", "kept_out"),
    [
        ([], True),
        ([OURS], False),
        ([OURS, REFUSED], True),
        ([OURS, REFUSED.replace("TRUE", "FALSE")], False),
        ([OURS, REFUSED.replace("Protocol=6", "Protocol=17")], False),
        ([OURS.replace("Dir=In", "Dir=Out")], True),
        ([f"{OURS}|Profile=Private"], True),
        ([f"{OURS}|Profile=Private|Profile=Public"], False),
        ([f"{OURS}|Profile=Private", f"{OURS}|Profile=Public"], False),
    ],
)
def test_tablets_need_a_rule_that_allows_and_none_that_blocks(windows, rules, kept_out):
    windows.rules = rules
    assert firewall.keeps_tablets_out() == kept_out


def test_another_programs_rule_is_no_help(windows):
    windows.rules, windows.program = [OURS], windows.program.with_name("other.exe")
    assert firewall.keeps_tablets_out()


def test_nobody_is_asked_if_there_is_nothing_to_change(windows):
    assert firewall.remove_rules()
    windows.on = False
    assert firewall.let_tablets_in()
    assert not windows.commands


def test_the_desk_explains_until_an_administrator_agrees(windows, night, desk):
    pages = ("/settings/devices/", "/tonight/connect/1/", "/tonight/connect/tv/")
    windows.rules, windows.consents = [REFUSED], False
    assert "takes an administrator" in desk.post("/settings/devices/firewall/", follow=True).text
    assert all(NOTICE in desk.get(page).text for page in pages)

    windows.consents = True
    assert "now lets tablets" in desk.post("/settings/devices/firewall/", follow=True).text
    assert not any(NOTICE in desk.get(page).text for page in pages)
    delete, add = windows.commands[-2:]
    assert delete == f'delete rule name=all dir=in program="{windows.program}"'
    assert "remoteip=localsubnet" in add

    asked = list(windows.commands)
    assert "now lets tablets" in desk.post("/settings/devices/firewall/", follow=True).text
    assert windows.commands == asked
