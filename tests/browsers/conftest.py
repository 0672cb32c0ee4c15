"""WebKit and Firefox, as their own makers or Debian build them, driven by Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    JavascriptException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import LAYOUT_FAULTS, SETTLED
from tests.support import lacking

# The names that a player reads, as near as a script can tell without an accessibility tree.
_FIND = """const [selector, name] = arguments;
const text = (element) => (element?.ariaLabel ?? element?.innerText ?? "").replace(/\\s+/g, " ");
const scope = document.querySelector("dialog[open]") ?? document;
return [...scope.querySelectorAll(selector)].find((element) =>
  !element.disabled && element.getClientRects().length > 0 &&
  new RegExp(name, "i").test(text(element.labels?.[0] ?? element).trim()));"""
_STILL = """await Promise.allSettled(document.getAnimations()
  .filter(({ effect }) => effect.getComputedTiming().endTime < 5000)
  .map(({ finished }) => finished));"""
_NOTE_FAULTS = """if (window.faults) return faults;
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, ({ message, reason, blockedURI }) =>
    faults.push(`${message ?? reason ?? blockedURI}`));
}
return faults;"""


class Player:
    """Somebody at a browser of a phone's size, or as near as its window goes."""

    def __init__(self, driver, name):
        self.driver, self.name = driver, name
        driver.set_script_timeout(180)
        driver.set_window_size(390, 900)

    def open(self, url):
        self.driver.get(url)
        self.settle()

    def until(self, script, *arguments):
        leaving = (JavascriptException, StaleElementReferenceException)
        wait = WebDriverWait(self.driver, 180, 0.2, leaving)
        try:
            return wait.until(lambda driver: driver.execute_script(script, *arguments))
        except TimeoutException:
            pytest.fail(f"Waited in vain for {arguments or script}. The page says:\n{self.text()}")

    def settle(self):
        self.until("return document.querySelector(arguments[0])", SETTLED)
        assert self.driver.execute_script(_NOTE_FAULTS) == []

    def find(self, name, kind="button, a"):
        """The first usable element whose name matches a regular expression."""
        return self.until(_FIND, kind, name)

    def tap(self, name, kind="button, a"):
        self.find(name, kind)  # Or the page that is being left might be the one that has settled.
        self.settle()
        target = self.find(name, kind)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()
        self.settle()

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def sees(self, text):
        self.until("return document.body.textContent.includes(arguments[0])", text)

    def run(self, script):
        """The value of the body of an asynchronous function."""
        return self.driver.execute_script(f"return (async () => {{ {script} }})()")

    def check_page(self, name):
        """As `tests.browser.check_page`, at this size and without axe."""
        self.run(_STILL)
        if folder := os.environ.get("TABLEKIT_SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{name}-{self.name}.png")
        assert self.driver.execute_script(f"return ({LAYOUT_FAULTS})()") == []


@pytest.fixture(params=["webkit", "firefox"])
def player(request, tmp_path):
    # The browser gets a home of its own, for the files that it leaves there.
    environment = os.environ | {"HOME": str(tmp_path), "MOZ_CRASHREPORTER_DISABLE": "1"}
    with {"webkit": _webkit, "firefox": _firefox}[request.param](environment) as driver:
        yield Player(driver, request.param)


@contextmanager
def _driven(service, options):
    """By a connection of our own, since WebKitGTK's default one is deprecated."""
    service.start()
    try:
        direct = Proxy({"proxyType": ProxyType.DIRECT})
        config = ClientConfig(service.service_url, proxy=direct, timeout=240)
        with webdriver.Remote(RemoteConnection(client_config=config), options=options) as driver:
            yield driver
    finally:
        service.stop()


@contextmanager
def _webkit(environment):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking("needs WebKitGTK's driver and Xvfb: Debian's webkit2gtk-driver and xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            settings["JSC_useOMGJIT"] = "0"  # Optimising Python's WebAssembly doubles the cost.
            service = webdriver.WebKitGTKService(
                shutil.which("WebKitWebDriver"), env=environment | settings
            )
            with _driven(service, options) as driver:
                yield driver
        finally:
            screen.terminate()


@contextmanager
def _firefox(environment):
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (browser and shutil.which("geckodriver")):
        lacking("needs Firefox and geckodriver on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # So it reaches nothing but loopback.
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
    with _driven(service, options) as driver:
        yield driver
