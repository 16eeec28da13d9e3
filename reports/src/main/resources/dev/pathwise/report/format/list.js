// The list of findings. Only the rows in view exist, so its length does not matter.

/** An element with children. Strings become text nodes: scanned text is never parsed as HTML. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** A message, with what stands in backquotes set as code. */
function prose(tag, className, text) {
  const parts = text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? element("code", "", part) : part));
  return element(tag, className, ...parts);
}

function placeText(path, line) {
  return line > 0 ? `${path}:${line}` : path;
}

class FindingList {
  static ROW_HEIGHT = 84;
  findings = [];
  selected = null;

  constructor(files, onSelect) {
    this.files = files;
    this.onSelect = onSelect;
    this.view = document.getElementById("list");
    this.rows = document.getElementById("rows");
    this.view.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.view);
  }

  /** Shows these findings, and keeps the selection if it is among them. */
  show(findings, wanted = this.selected) {
    this.findings = findings;
    this.rows.style.height = `${findings.length * FindingList.ROW_HEIGHT}px`;
    this.select(findings.includes(wanted) ? wanted : findings[0]);
  }

  move(by) {
    const next = this.findings[this.findings.indexOf(this.selected) + by];
    if (next) this.select(next);
  }

  select(finding) {
    const top = this.findings.indexOf(finding) * FindingList.ROW_HEIGHT;
    const least = top + FindingList.ROW_HEIGHT - this.view.clientHeight;
    this.view.scrollTop = Math.min(top, Math.max(least, this.view.scrollTop));
    const changed = finding !== this.selected;
    this.selected = finding;
    this.draw();
    if (changed) this.onSelect(finding);
  }

  draw() {
    const first = Math.max(0, Math.floor(this.view.scrollTop / FindingList.ROW_HEIGHT) - 5);
    const count = Math.ceil(this.view.clientHeight / FindingList.ROW_HEIGHT) + 10;
    const inView = this.findings.slice(first, first + count);
    this.rows.replaceChildren(...inView.map((finding, i) => this.row(finding, first + i)));
    this.view.setAttribute("aria-activedescendant", `row-${this.findings.indexOf(this.selected)}`);
  }

  row(finding, index) {
    const path = this.files[finding.file].path;
    const place = placeText(path.slice(path.lastIndexOf("/") + 1), finding.line);
    const row = element("div", `row ${finding.confidence}`,
      element("div", "labels", element("b", "", finding.rule), element("span", "place", place)),
      prose("p", "", finding.message));
    row.id = `row-${index}`;
    row.title = `${finding.confidence} confidence, ${path}`;
    row.style.top = `${index * FindingList.ROW_HEIGHT}px`;
    row.style.height = `${FindingList.ROW_HEIGHT}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-selected", finding === this.selected);
    row.setAttribute("aria-posinset", index + 1);
    row.setAttribute("aria-setsize", this.findings.length);
    row.addEventListener("click", () => this.select(finding));
    return row;
  }
}

