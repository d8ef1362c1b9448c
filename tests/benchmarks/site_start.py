"""The time that the web site takes to open: python tests/benchmarks/site_start.py FOLDER"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import browsing
from cardprint.studio.site.build import ONE_FILE
from studio_server import static_host

STAGES = {
    "first screen": (".bar", "visible"),
    "Python has started": (".starting", "detached"),
    "the pack can be edited": (".editor input", "visible"),
    "its cards are drawn": (".stage img[src]", "visible"),
}


def seconds_used(session):
    """By every thread of all Chromium's processes."""
    return sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"])


def measure(address):
    with browsing.chromium() as browser:
        page, session = browser.new_page(), browser.new_browser_cdp_session()
        page.wait_for_timeout(2000)  # For the browser's own start to end.
        start, began = seconds_used(session), time.monotonic()
        page.goto(address, wait_until="commit")
        for stage, (selector, state) in STAGES.items():
            page.wait_for_selector(selector, state=state, timeout=120_000)
            used, waited = seconds_used(session) - start, time.monotonic() - began
            print(f"  {stage}: {used:.1f} s of CPU, {waited:.1f} s by the clock")


folder = Path(sys.argv[1]).resolve()
size = sum(file.stat().st_size for file in folder.iterdir() if file.name != ONE_FILE)
print(f"The folder: {size / 1e6:.1f} MB")
with static_host(folder) as hosted:
    measure(hosted)
print(f"The one file: {(folder / ONE_FILE).stat().st_size / 1e6:.1f} MB")
measure((folder / ONE_FILE).as_uri())
