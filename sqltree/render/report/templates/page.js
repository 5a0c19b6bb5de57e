// A file can hold several articles, so nothing here goes by id, or looks beyond its own article.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const MOST_BOXES_AT_FIRST = 40, MOST_FOUND = 12;
let opener = null;

function select(element) {
  for (const each of all(".selected")) each.classList.remove("selected");
  for (const each of all(".details")) each.hidden = true;
  const article = element?.closest("article"), panel = article?.querySelector(".details");
  if (panel) {
    const key = element.dataset.node;
    for (const each of all(`[data-node="${key}"]`, article)) each.classList.add("selected");
    for (const part of all("[data-group]", panel)) part.hidden = part.dataset.group !== key;
    for (const button of all(".copy", panel)) button.textContent = "Copy SQL";
    panel.hidden = false;
    panel.scrollTop = 0;
  }
  (panel ?? opener)?.focus({ preventScroll: true });
  opener = element && (element.querySelector("button") ?? element);
}

async function copy(button) {
  const sql = button.previousElementSibling;
  // Left selected, so that it can be copied by hand where the browser refuses.
  getSelection().selectAllChildren(sql);
  try {
    await navigator.clipboard.writeText(sql.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: now copy it";
  }
}

function fold(button, folded) {
  button.setAttribute("aria-expanded", !folded);
  button.closest("li").classList.toggle("folded", folded);
}

// A large tree opens with as many whole levels as stay readable.
function foldLowerLevels(tree) {
  let level = all(":scope > ul > li", tree);
  for (let boxes = 1, depth = 0; level.length; depth++) {
    const below = level.flatMap((item) => all(":scope > ul > li", item));
    boxes += below.length;
    if (depth && boxes > MOST_BOXES_AT_FIRST) {
      for (const item of level) all(":scope > .branch > .fold", item).forEach((b) => fold(b, true));
    }
    level = below;
  }
}

function sort(button) {
  const header = button.closest("th"), body = header.closest("table").tBodies[0];
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of header.parentElement.cells) each.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const place = (row) => row.cells[header.cellIndex].dataset.order;
  const last = (row) => place(row) === "";
  body.append(...[...body.rows].sort((a, b) => last(a) - last(b) || sign * (place(a) - place(b))));
}

// Lists the names that hold the typed text, whatever its case or accents, with what is said of each.
function find(finder, typed) {
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const item = (...parts) => {
    const made = document.createElement("li");
    made.append(...parts);
    return made;
  };
  const wanted = plain(typed), names = wanted ? all("[data-found] bdi", finder.closest("article")) : [];
  const found = names.filter((name) => plain(name.textContent).includes(wanted));
  found.sort((a, b) => a.textContent.length - b.textContent.length || a.textContent.localeCompare(b.textContent));
  const items = found.slice(0, MOST_FOUND).map((name) => item(name.cloneNode(true), " — ", name.parentElement.dataset.found));
  if (found.length > MOST_FOUND) items.push(item(`and ${found.length - MOST_FOUND} more`));
  if (wanted && !found.length) items.push(item("No forecast has that name. A newcomer needs a year of scores first."));
  finder.querySelector("ul").replaceChildren(...items);
}

for (const finder of all(".finder")) {
  finder.hidden = false;
  finder.addEventListener("input", ({ target }) => find(finder, target.value));
}

document.addEventListener("click", ({ target }) => {
  const node = target.closest("[data-node]"), article = target.closest("article");
  if (node) select(node);
  else if (target.matches(".close")) select(null);
  else if (target.matches(".copy")) copy(target);
  else if (target.matches(".sort")) sort(target);
  else if (target.matches(".fold")) fold(target, target.getAttribute("aria-expanded") === "true");
  else if (target.matches(".fold-all")) all(".fold", article).forEach((b, i) => fold(b, i > 0));
  else if (target.matches(".open-all")) all(".fold", article).forEach((b) => fold(b, false));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") select(null);
  else if (event.target.dataset?.node && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    select(event.target);
  }
});

// Paper cannot unfold anything, and older browsers do not let a stylesheet do it.
let openedForPaper = [];
addEventListener("beforeprint", () => {
  openedForPaper = all("details:not([open])");
  for (const each of openedForPaper) each.open = true;
});
addEventListener("afterprint", () => openedForPaper.forEach((each) => (each.open = false)));

all(".tree").forEach(foldLowerLevels);
