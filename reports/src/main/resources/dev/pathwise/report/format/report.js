// The page: filters, the selected finding, the keyboard and the address.

const CONFIDENCES = ["high", "medium", "low"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const findings = CONFIDENCES.flatMap((level) => data.findings.filter((f) => f.confidence === level));
const paths = new PathView(data.files);
const list = new FindingList(data.files, showFinding);

function showFinding(finding) {
  byId("stepper").hidden = byId("heading").hidden = !finding;
  if (!finding) {
    const text = findings.length > 0 ? "No finding matches the filters." : "No findings.";
    byId("body").replaceChildren(element("p", "empty", text));
    return;
  }
  byId("heading").replaceChildren(
    prose("h2", "", finding.message),
    element("p", "place", placeText(data.files[finding.file].path, finding.line)),
    element("p", finding.confidence,
      element("span", "tag", finding.rule),
      element("span", "tag confidence", `${finding.confidence} confidence`),
      prose("span", "", finding.reason)));
  const rule = data.rules.find(({ id }) => id === finding.rule);
  byId("body").replaceChildren(paths.draw(finding), rule ? ruleHelp(rule) : "");
  byId("body").scrollTop = 0;
  paths.start();
  history.replaceState(null, "", `#${finding.id}`);
}

function ruleHelp(rule) {
  const example = (title, code) => element("div", "", element("h3", "", title), element("pre", "", code));
  return element("details", "help",
    prose("summary", "", `About ${rule.id} (CWE-${rule.cwe}): ${rule.summary}`),
    prose("p", "", rule.description),
    element("div", "flows", example("Reported", rule.bad), example("Mended", rule.good)),
    prose("p", "", `To accept this finding, put \`// pathwise:ignore ${rule.id} REASON\` above its line.`));
}

function applyFilters(wanted) {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const rule = byId("rule").value;
  const levels = [...byId("confidences").querySelectorAll(":checked")].map((box) => box.value);
  const shown = findings.filter((finding) => {
    const place = placeText(data.files[finding.file].path, finding.line);
    finding.text ??= [finding.rule, finding.message, finding.method, place].join(" ").toLowerCase();
    return (!rule || finding.rule === rule) && levels.includes(finding.confidence)
      && words.every((word) => finding.text.includes(word));
  });
  byId("shown").textContent = `${shown.length} of ${findings.length}`;
  list.show(shown, wanted);
}

function drawFilters() {
  for (const rule of [...new Set(findings.map((finding) => finding.rule))].sort()) {
    const count = findings.filter((finding) => finding.rule === rule).length;
    byId("rule").append(new Option(`${rule} (${count})`, rule));
  }
  for (const level of CONFIDENCES) {
    const count = findings.filter((finding) => finding.confidence === level).length;
    const box = Object.assign(element("input", ""), { type: "checkbox", value: level, checked: true });
    if (count > 0) byId("confidences").append(element("label", level, box, `${level} ${count}`));
  }
  byId("filters").addEventListener("input", () => applyFilters());
}

function drawProblems() {
  const errors = data.problems.filter((problem) => problem.level === "error");
  const others = data.problems.filter((problem) => problem.level !== "error");
  const box = byId("problems");
  box.hidden = data.problems.length === 0;
  box.className = errors.length > 0 ? "high" : "medium";
  box.querySelector("summary").textContent = errors.length > 0
    ? `The scan is incomplete: some code could not be analysed (${errors.length})`
    : `Warnings and notes about the scan (${others.length})`;
  for (const { level, message } of [...errors, ...others]) {
    box.querySelector("ul").append(prose("li", "", `${level}: ${message}`));
  }
}

function showAddressed() {
  applyFilters(findings.find((finding) => `#${finding.id}` === location.hash));
}

const KEYS = {
  j: () => list.move(1),
  k: () => list.move(-1),
  ArrowDown: () => list.move(1),
  ArrowUp: () => list.move(-1),
  ArrowRight: () => paths.move(1),
  ArrowLeft: () => paths.move(-1),
  "/": () => byId("search").focus(),
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("#search, select")) {
    if (event.target.id === "search" && ["Enter", "ArrowDown"].includes(event.key)) {
      event.preventDefault();
      byId("list").focus();
    }
  } else if (Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    KEYS[event.key]();
  }
});

byId("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const dark = root.dataset.theme === "dark";
  root.dataset.theme = dark ? "light" : "dark";
});
window.addEventListener("hashchange", showAddressed);

document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
byId("version").textContent = data.version;
byId("summary").textContent = data.summary;
drawProblems();
drawFilters();
showAddressed();
