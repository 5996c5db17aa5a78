"""WebKit and Firefox, from Debian's packages. Playwright can drive only its own builds of them.

A driven one reaches Cardnight as its proxy. So it can use a name that has none of localhost's
powers, and nothing that it asks for on its own account leaves the computer.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.utils import free_port

from tests.browser.screens import PATIENCE, TABLET

SETTLED = """return document.readyState === "complete" &&
  !document.querySelector("body.settling, body.asking, #shield:not([hidden])")"""


class Tablet:
    """The two drivers have the same WebDriver methods, apart from the one that opens an address."""

    def __init__(self, driver, open_address):
        self.driver, self.open = driver, open_address
        self.run = driver.execute_script

    def shows(self, selector, words):
        def found():
            text = self.driver.find_element("css selector", selector).text
            return words in " ".join(text.split())

        self._wait(found, f"{selector} to say {words!r}")

    def tap(self, words):
        """A button, a link or a player's name."""
        xpath = f'//*[self::a or self::button][starts-with(normalize-space(), "{words}")]'
        self._act(f'{xpath} | //label[.//b = "{words}"]/input', lambda found: found.click())

    def type(self, name, text):
        self._act(f'//input[@name = "{name}"]', lambda found: found.send_keys(text))

    def _act(self, xpath, act):
        self._wait(lambda: self.run(SETTLED) and self.driver.find_element("xpath", xpath), xpath)
        act(self.driver.find_element("xpath", xpath))

    def _wait(self, condition, what):
        try:
            wait_until(condition, what)
        except AssertionError as failure:
            failure.add_note(self.run("return document.body.innerText"))
            raise


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE / 1000
    while time.monotonic() < deadline:
        with suppress(MarionetteException, WebDriverException):  # the page may be changing
            if condition():
                return
        time.sleep(0.1)
    raise AssertionError(f"Waited in vain for {what}.")


def installed(program):
    if found := shutil.which(program):
        return found
    give_up = pytest.fail if os.environ.get("CARDNIGHT_NEEDS_BROWSER") else pytest.skip
    return give_up(f"This test needs {program}, which is not installed.")


@contextmanager
def firefox(port, folder):
    proxy = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "failover_direct": False}
    proxy |= {"http_port": port, "ssl_port": port, "allow_bypass": False}
    driver = Marionette(
        port=free_port(),
        app="fxdesktop",
        bin=installed("firefox-esr"),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={f"network.proxy.{name}": value for name, value in proxy.items()},
    )
    try:
        driver.start_session()
        driver.set_window_rect(**TABLET)
        yield Tablet(driver, driver.navigate)
    finally:
        driver.cleanup()


@contextmanager
def webkit(port, folder):
    program = installed("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.set_capability("proxy", {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}"})
    with _virtual_screen(folder) as env:
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_rect(**TABLET)
            yield Tablet(driver, driver.get)


@contextmanager
def undriven_webkit(address, folder):
    """As a person would start it, keeping its cache and its storage in this folder."""
    program = installed(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser"))
    with _virtual_screen(folder) as env, _running([program, address], env=env):
        yield


@contextmanager
def _virtual_screen(home):
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1280x24"]
    with _running(command, stdout=subprocess.PIPE, text=True) as screen:
        env = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(home)}
        yield os.environ | env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
