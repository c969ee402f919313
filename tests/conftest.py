import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

for name in [name for name in os.environ if name.startswith(("AWS_", "MLFLOW_", "PREFECT_", "RAY_A", "SHIPSCAN_N"))]:
    del os.environ[name]
HOME = tempfile.mkdtemp(prefix="shipscan-")
# Compiling graphs is the slow part of a first run, so that cache is kept between runs.
cache = Path(__file__).parents[1] / ".pytest_cache" / "shipscan"
cache.mkdir(parents=True, exist_ok=True)
(Path(HOME) / "cache").symlink_to(cache)
os.environ.update(
    SHIPSCAN_HOME=HOME,
    AWS_ACCESS_KEY_ID="test-key",
    AWS_SECRET_ACCESS_KEY="test-secret-never-shown",
    AWS_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    CPL_AWS_AUTODETECT_EC2="NO",
    HF_HUB_OFFLINE="1",
)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

import shipscan  # noqa: E402, F401 - disables telemetry before any library is imported


def pytest_sessionfinish():
    shutil.rmtree(HOME, ignore_errors=True)


@pytest.fixture(scope="session")
def data():
    directory = Path(os.environ.get("SHIPSCAN_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not directory.exists():
        pytest.skip("the public data sets are not at SHIPSCAN_DATA")
    return directory.resolve()


@pytest.fixture
def cli(capsys):
    """A function that runs a command, and returns its exit status and its combined stdout and stderr."""
    from flows.cli import main

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), "".join(capsys.readouterr())

    return run


def _find_program(*programs):
    return next(filter(None, map(shutil.which, programs)), None)


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        path = _find_program("chromium", "chromium-browser", "google-chrome")
        try:
            browser = playwright.chromium.launch(executable_path=path, args=["--host-resolver-rules=MAP * ~NOTFOUND"])
        except Error:
            pytest.skip("no Chromium is installed")
        yield browser
        browser.close()


@pytest.fixture
def page(chromium):
    """A Chromium page that records its network `requests` and `errors`."""
    browser_page = chromium.new_page(viewport={"width": 1400, "height": 860})
    browser_page.requests, browser_page.errors = [], []
    browser_page.on(
        "request",
        lambda request: request.url.startswith(("data:", "blob:")) or browser_page.requests.append(request.url),
    )
    browser_page.on("pageerror", lambda error: browser_page.errors.append(error))
    # A request that the Content Security Policy blocks is never sent, but still counts as an error.
    browser_page.on("console", lambda line: "Content Security" in line.text and browser_page.errors.append(line.text))

    def download(selector):
        with browser_page.expect_download() as download_info:
            browser_page.click(selector)
        return download_info.value.path().read_text("utf-8")

    browser_page.download = download
    yield browser_page
    browser_page.close()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    from tests.helpers.firefox import start_firefox

    program = _find_program("firefox-esr", "firefox")
    if not program:
        pytest.skip("no Firefox is installed")
    with start_firefox(program, tmp_path_factory.mktemp("firefox")) as browser_page:
        yield browser_page


@pytest.fixture(params=["chromium", "firefox"])
def either_page(request):
    """A page of Chromium, then one of Firefox."""
    if request.param == "chromium":
        return request.getfixturevalue("page")
    browser_page = request.getfixturevalue("firefox")
    browser_page.requests, browser_page.errors = [], []
    browser_page.set_viewport_size({"width": 1400, "height": 860})
    return browser_page
