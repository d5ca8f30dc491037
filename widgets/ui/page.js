// Paints frames and reports clicks. It knows no game, and nothing of Jupyter.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "button:enabled, [role=button]";

// For the pages that the class server draws itself.
let plotlyServed = null;
const servedPlotly = () =>
  (plotlyServed ??= new Promise((resolve) => {
    const onload = () => resolve(window.Plotly);
    document.head.append(Object.assign(document.createElement("script"), { src: "/table/plotly.js", onload }));
  }));

class Page {
  // `introduce` tells Python, as each page opens, whose records to use.
  constructor(root, { send, loadPlotly = servedPlotly, ownsAddress, introduce }) {
    Object.assign(this, { root, send, loadPlotly, ownsAddress, introduce, sent: 0, query: "" });
    this.view = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.taps = new Taps(this);
    root.classList.add("vk");
    root.innerHTML = `<div class="vk-unsaved" role="alert" hidden><p></p>
      <button type="button" class="vk-btn">Download it as a file</button></div>
      <div class="vk-body"><p class="vk-loading">Setting up the table…</p></div>
      <div class="vk-alert" role="alert"></div>`;
    [this.unsaved, this.body, this.alertBox] = root.children;
    this.watchers = [new Fit(this), new Focus(this), new Sight(this), new Announcer(this)];
    this.unsaved.lastElementChild.onclick = () => this.post({ kind: "file" });
    this.alertBox.onclick = () => this.alert("");
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("input", (event) => this.typed(event.target));
    root.addEventListener("change", (event) => this.settled(event.target));
    root.addEventListener("submit", (event) => this.submitted(event));
    root.addEventListener("keydown", (event) => this.pressed(event));
  }

  // Opens the page, and opens it again whenever its address changes.
  start(signal) {
    if (this.ownsAddress) addEventListener("popstate", () => this.open(), { signal });
    this.open();
  }

  post(message) {
    this.root.dataset.waiting = "";
    this.send({ ...message, view: this.view, number: ++this.sent, clock: clock(), edition: this.edition });
  }

  open() {
    const query = this.ownsAddress ? location.search + location.hash : this.query;
    const site = location.origin + location.pathname;
    this.post({ kind: "open", query, site, stored: {}, ...this.introduce?.() });
  }

  // After a break in the connection, in which a tap or its answer may have been lost.
  resume() {
    if (this.edition) this.post({ kind: "look" });
    else this.open();
  }

  go(query) {
    this.query = query;
    if (this.ownsAddress) history.pushState(null, "", query);
    this.open();
    EFFECTS.reveal({}, this);
  }

  meaning(control) {
    const path = [];
    for (let node = control; node !== this.root; node = node.parentElement) {
      if (node.dataset.scope) path.unshift(node.dataset.scope);
    }
    return { path, action: control.dataset.act, args: JSON.parse(control.dataset.args) };
  }

  act(control, ...values) {
    const { args, ...target } = this.meaning(control);
    this.post({ kind: "act", ...target, args: [...args, ...values] });
  }

  clicked(event) {
    const point = event.detail ? { x: event.clientX, y: event.clientY } : null;
    const link = event.target.closest("a[data-go]");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      this.go(link.getAttribute("href"));
    }
    const control = event.target.closest(CONTROLS);
    if (control?.dataset.copy) copyFrom(control, this);
    if (control?.dataset.act) this.taps.tap(control, point);
    else if (link || control) shield(point, DOUBLE_TAP_MS);
  }

  typed(input) {
    if (!input.dataset.act) return;
    if (input.type === "file") this.upload(input);
    else if (!this.heldBack(input)) this.act(input, input.type === "checkbox" ? String(input.checked) : input.value);
  }

  // A lazy control waits until it is let go. So does a slider that has got ahead of Python.
  heldBack(input) {
    const isSlider = input.type === "range";
    input.unsent = "lazy" in input.dataset || (isSlider && this.answered < this.sent);
    if (input.unsent && isSlider) {
      input.nextElementSibling.textContent = JSON.parse(input.dataset.labels ?? "[]")[input.value] ?? input.value;
    }
    return input.unsent;
  }

  settled(input) {
    if (input.unsent) this.act(input, input.value);
    input.unsent = false;
  }

  submitted(event) {
    event.preventDefault();
    const { value } = event.target.querySelector("input");
    if (!value) return; // as after a doubled Enter
    this.act(event.target, value);
    event.target.reset();
  }

  upload(input) {
    const [file] = input.files;
    if (!file) return;
    const limit = Number(input.dataset.limit);
    if (file.size > limit) {
      // The websocket would drop it without a word.
      this.alert(`This file is too large: the limit is ${limit / 1e6} MB.`);
    } else {
      const reader = new FileReader();
      reader.onload = () => this.act(input, reader.result.split(",")[1] ?? "");
      reader.onerror = () => this.alert("That file could not be read.");
      reader.readAsDataURL(file);
    }
    input.value = "";
  }

  pressed(event) {
    const { target, key } = event;
    const presses = target.matches(CONTROLS) && (key === "Enter" || key === " ");
    if (presses && event.repeat && !repeats(target)) event.preventDefault();
    else if (presses && target.matches("[role=button]")) {
      event.preventDefault();
      this.taps.tap(target, null);
    }
    const group = target.matches(CONTROLS) && target.closest("[data-arrows]");
    if (group && key in ARROWS) {
      event.preventDefault();
      event.stopPropagation();
      nearest(target, group.querySelectorAll(CONTROLS), ARROWS[key])?.focus();
    }
  }

  alert(text) {
    this.alertBox.textContent = text;
  }

  paint({ html, alert, problem, hasFile, edition, effects, view, answered, busy }) {
    // Every view of a widget gets each frame, but its answer and effects are for one of them.
    this.isAddressed = (view ?? this.view) === this.view;
    if (!this.isAddressed) [answered, effects, alert] = [this.answered ?? 0, [], ""];
    const isCurrent = answered >= this.sent;
    if (html !== null) {
      for (const watcher of this.watchers) watcher.beforePaint?.();
      const template = Object.assign(document.createElement("template"), { innerHTML: html });
      morph(this.body, template.content, isCurrent);
      for (const watcher of this.watchers) watcher.afterPaint(isCurrent && !busy);
      this.drawCharts();
      const title = this.body.querySelector("[data-title]")?.dataset.title;
      if (title && this.ownsAddress) document.title = title;
    }
    if (answered !== this.answered || alert !== this.lastAlert) this.alert(alert);
    Object.assign(this, { answered, edition, lastAlert: alert });
    const [reason, download] = this.unsaved.children;
    const warning = problem && `Not saved. ${problem} Your latest work is only on this page.`;
    if (reason.textContent !== warning) reason.textContent = warning;
    [this.unsaved.hidden, download.hidden] = [!problem, !hasFile];
    this.root.toggleAttribute("data-waiting", !isCurrent);
    this.root.toggleAttribute("data-busy", busy);
    for (const effect of effects) EFFECTS[effect.do](effect, this);
    this.taps.painted();
  }

  async drawCharts() {
    const charts = [...this.body.querySelectorAll("[data-plot]")].filter((chart) => !chart.drawn);
    if (!charts.length) return;
    for (const chart of charts) chart.drawn = true;
    const plotly = await this.loadPlotly();
    for (const chart of charts) {
      const { data, layout } = JSON.parse(chart.dataset.plot);
      const isNew = !chart.on;
      plotly.react(chart, data, layout, { responsive: true, displayModeBar: false });
      if (isNew && chart.dataset.act) chart.on("plotly_click", ({ points }) => this.act(chart, `${points[0].x}`));
    }
  }
}

function nearest(from, controls, [dx, dy]) {
  const centre = (node) => {
    const box = node.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  let best = null;
  let least = Infinity;
  for (const control of controls) {
    const [cx, cy] = centre(control);
    const ahead = (cx - x) * dx + (cy - y) * dy;
    const cost = ahead + 3 * Math.abs((cx - x) * dy + (cy - y) * dx);
    if (ahead > 1 && cost < least) [best, least] = [control, cost];
  }
  return best;
}
