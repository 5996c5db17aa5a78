import shutil
import subprocess
import sys

import pytest

import start


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What start.py asks pip to do, in a copy of the project that already has an environment."""
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(start.HERE / name, tmp_path)
    asked = []

    def works(command):
        if "pip" in command:
            asked.append(command)
        return True

    monkeypatch.setattr(start, "HERE", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "works", works)
    return asked


def test_a_second_start_installs_nothing(commands):
    start.install([])
    start.install([])
    assert len(commands) == 1


def test_an_upgrade_installs_again(commands):
    start.install([])
    (start.HERE / "constraints.txt").write_text("Django==5.2.99\n")
    start.install([])
    assert len(commands) == 2


def test_the_test_tools_are_installed_only_for_the_tests(commands):
    start.install([])
    start.install(["test"])
    start.install([])
    assert [".[test]" in command for command in commands] == [False, True]


def test_a_failed_install_is_explained_and_tried_again_next_time(commands, monkeypatch):
    with monkeypatch.context() as offline:
        offline.setattr(start, "works", lambda command: "pip" not in command)
        with pytest.raises(start.Stuck, match="internet"):
            start.install([])
    start.install([])
    assert len(commands) == 1


def test_an_old_python_is_told_where_to_get_a_new_one(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(start.Stuck, match=r"3\.11 or newer(.|\n)*python\.org"):
        start.check_python()


def test_opened_inside_a_zip_file_it_asks_to_be_extracted(tmp_path):
    alone = shutil.copy(start.__file__, tmp_path)
    done = subprocess.run([sys.executable, alone], capture_output=True, text=True)
    assert done.returncode == 1
    assert "extract all of it first" in done.stderr


def test_building_the_installer_says_what_is_missing_and_how_to_get_it(tmp_path):
    command = [sys.executable, start.__file__, "installer"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "sudo apt install nsis" in done.stderr
    assert "micromamba is missing" in done.stderr
