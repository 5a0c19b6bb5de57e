"""Opening a page in Chromium, and finding what overlaps, is cut off or is too small."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.conftest import unavailable

_QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")

FAULTS = """() => {
  const faults = [];
  const shown = css => [...document.querySelectorAll(css)].filter(e => e.checkVisibility());
  const boxes = shown('.box').map(box => box.getBoundingClientRect());
  boxes.forEach((a, i) => boxes.slice(i + 1).forEach(b => {
    if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      faults.push('boxes overlap');
  }));
  for (const element of shown('main *')) {
    if (![...element.childNodes].some(n => n.nodeType === 3 && n.data.trim())) continue;
    const {left, right, width} = element.getBoundingClientRect(), matrix = element.getScreenCTM?.();
    if (!width) continue;
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    if (parseFloat(getComputedStyle(element).fontSize) * scale * 0.75 < 8)
      faults.push('under 8 points: ' + element.textContent);
    if (left < 0 || right > innerWidth)
      faults.push(`cut off in ${element.parentElement.className}: ${element.textContent}`);
  }
  for (const cell of shown('th, td:not(.long), .box b, .bar b')) {
    const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode())
      for (const word of texts.currentNode.data.matchAll(/\\b[A-Za-z]{2,14}\\b/g)) {
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(each => each.top)).size > 1)
          faults.push('a word is broken: ' + word[0]);
      }
  }
  for (const element of shown('.box, .wide'))
    if (element.scrollWidth > element.clientWidth + 1)
      faults.push('overflows: ' + element.innerText);
  for (const words of shown('.ring textPath')) {
    const arc = document.getElementById(words.getAttribute('href').slice(1));
    if (words.getComputedTextLength() > arc.getTotalLength())
      faults.push('beyond its segment: ' + words.textContent);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return faults;
}"""


@contextmanager
def chromium():
    program = shutil.which("chromium") or unavailable("chromium is not on the PATH")
    with sync_playwright() as playwright:
        flags = [f"--disable-{feature}" for feature in _QUIET]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@contextmanager
def opened(browser, path, width=1200):
    """Fails on a console error, a dialog, a request beyond the file, or any of the FAULTS.

    Folded sections are opened, so that they are checked too.
    """
    page, trouble = browser.new_page(viewport={"width": width, "height": 800}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on("request", lambda r: r.url == path.as_uri() or trouble.append(r.url))
    page.goto(path.as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    yield page
    faults = trouble + page.evaluate(FAULTS)
    assert not faults, faults[:5]
    page.close()
