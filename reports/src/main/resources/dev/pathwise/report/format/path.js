// A finding's path, drawn in the source: one column for each flow, one card for each visit to a
// method, and one bubble under the line of each step.

const CONTEXT_LINES = 3;
const WORD = /[\p{L}\p{N}_$]+/gu;
const KEYWORDS = new Set(`abstract assert boolean break byte case catch char class continue def
  default do double else enum extends false final finally float for fun if implements import
  instanceof int interface long native new null override package private protected public record
  return short static super switch synchronized this throw throws transient true try val var void
  volatile when while yield`.split(/\s+/));

/** One line of code in colour, without its first `indent` characters; `fault` is underlined. */
function coloured(file, number, indent, fault) {
  const text = file.lines[number];
  const kinds = new Array(text.length).fill("");
  for (const word of text.matchAll(WORD)) {
    const kind = KEYWORDS.has(word[0]) ? "keyword" : /^\d/.test(word[0]) ? "number" : "";
    kinds.fill(kind, word.index, word.index + word[0].length);
  }
  for (const span of file.spans[number]?.split(" ") ?? []) {
    const [kind, start, end] = span.split(":");
    kinds.fill(kind, Number(start), Number(end));
  }
  for (let i = fault?.start ?? 0; i < Math.min(fault?.end ?? 0, text.length); i++) kinds[i] += " at-fault";
  const code = element("code", "");
  for (let start = indent, end = indent; start < text.length; start = end) {
    while (end < text.length && kinds[end] === kinds[start]) end++;
    code.append(element("span", kinds[start], text.slice(start, end)));
  }
  return code;
}

function factList(step) {
  return element("span", "facts", ...step.facts.map((fact) => prose("span", "fact", fact)));
}

class PathView {
  constructor(files) {
    this.files = files;
    document.getElementById("previous").addEventListener("click", () => this.move(-1));
    document.getElementById("next").addEventListener("click", () => this.move(1));
  }

  /** The element that shows the paths of a finding. Call `start` once it is in the page. */
  draw(finding) {
    this.finding = finding;
    this.stops = [];
    const flows = finding.flows.filter((flow) => flow.steps.length > 0);
    if (flows.length === 0) flows.push({ title: "", steps: [{ ...finding, depth: 0, facts: [] }] });
    return element("div", "flows", ...flows.map((flow) => this.column(flow)));
  }

  start() {
    this.go(0);
  }

  move(by) {
    if (this.stops?.[this.current + by]) this.go(this.current + by);
  }

  go(index) {
    this.current = index;
    this.stops.forEach((stop, i) => stop.bubble.classList.toggle("current", i === index));
    const { step, flow, number, bubble } = this.stops[index];
    bubble.scrollIntoView({ block: "nearest" });
    document.getElementById("previous").disabled = index === 0;
    document.getElementById("next").disabled = index === this.stops.length - 1;
    const position = `${flow.title ? `${flow.title}, step` : "Step"} ${number} of ${flow.steps.length}`;
    document.getElementById("current").replaceChildren(
      prose("b", "", position), prose("span", "", step.message), factList(step));
  }

  column(flow) {
    const visits = [];
    flow.steps.forEach((step, i) => {
      const stop = this.stop(flow, step, i + 1);
      const last = visits.at(-1)?.at(-1).step;
      const sameVisit = last?.file === step.file && last.method === step.method && last.depth === step.depth;
      if (sameVisit) visits.at(-1).push(stop);
      else visits.push([stop]);
    });
    const title = flow.title ? [prose("h3", "", flow.title)] : [];
    return element("div", "flow", ...title, ...visits.map((stops) => this.card(stops)));
  }

  stop(flow, step, number) {
    const index = this.stops.length;
    const bubble = element("div", number === flow.steps.length ? "step last" : "step",
      element("span", "badge", String(number)),
      element("div", "", prose("span", "", step.message), factList(step)));
    bubble.addEventListener("click", () => this.go(index));
    this.stops.push({ flow, step, number, bubble });
    return this.stops[index];
  }

  card(stops) {
    const { method, depth, file: fileIndex } = stops[0].step;
    const file = this.files[fileIndex];
    const lines = element("div", "lines");
    const head = element("div", "card-head", element("b", "", method), element("span", "place", file.path));
    if (stops.some(({ step }) => step.line in file.lines)) {
      const more = element("button", "", "More");
      let context = CONTEXT_LINES;
      more.addEventListener("click", () => {
        context = context === CONTEXT_LINES ? 25 : CONTEXT_LINES;
        more.textContent = context === CONTEXT_LINES ? "More" : "Less";
        this.fill(lines, file, stops, context);
      });
      head.append(more);
    }
    this.fill(lines, file, stops, CONTEXT_LINES);
    const card = element("div", "card", head, lines);
    card.style.marginLeft = `${Math.min(depth, 6) * 20}px`;
    return card;
  }

  fill(container, file, stops, context) {
    const wanted = new Set();
    for (const { step } of stops) {
      wanted.add(step.line);
      for (let n = step.line - context; n <= step.line + context; n++) {
        if (step.line in file.lines && n in file.lines) wanted.add(n);
      }
    }
    // A mark for a gap of one line would be no shorter than the line.
    for (const n of [...wanted]) if (wanted.has(n + 2) && n + 1 in file.lines) wanted.add(n + 1);
    const numbers = [...wanted].sort((a, b) => a - b);
    const indents = numbers.map((n) => file.lines[n]?.search(/\S/) ?? -1).filter((at) => at >= 0);
    container.replaceChildren();
    numbers.forEach((number, i) => {
      if (i > 0 && number > numbers[i - 1] + 1 && number in file.lines) container.append(element("div", "gap", "⋮"));
      const here = stops.filter(({ step }) => step.line === number);
      container.append(this.line(file, number, Math.min(...indents), here.length > 0));
      container.append(...here.map((stop) => stop.bubble));
    });
  }

  line(file, number, indent, onPath) {
    const atFault = this.files[this.finding.file] === file && this.finding.line === number;
    const code = number in file.lines
      ? coloured(file, number, indent, atFault ? this.finding : null)
      : element("code", "comment", "no source");
    return element("div", `line${onPath ? " on-path" : ""}${atFault ? " fault" : ""}`,
      element("span", "gutter", number > 0 ? String(number) : ""), code);
  }
}

