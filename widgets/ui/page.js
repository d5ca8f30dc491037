// Paints frames and reports clicks. It knows no game, and nothing of Jupyter.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = "button:enabled, [role=button]";

class Page {
  constructor(root, { send, loadPlotly, ownsAddress }) {
    Object.assign(this, { root, send, loadPlotly, ownsAddress, sent: 0, query: "" });
    root.classList.add("vk");
    root.innerHTML = `<div class="vk-body"><p class="vk-loading">Setting up the table…</p></div>
      <div class="vk-alert" role="alert"></div>`;
    [this.body, this.alertBox] = root.children;
    this.alertBox.onclick = () => this.alert("");
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("input", (event) => this.typed(event.target));
    root.addEventListener("submit", (event) => this.submitted(event));
    root.addEventListener("keydown", (event) => this.pressed(event));
  }

  // Opens the page, and opens it again whenever its address or its stored records change.
  start(signal) {
    if (this.ownsAddress) addEventListener("popstate", () => this.open(), { signal });
    // Another tab saved something: catch up once this one is used, before it can overwrite it.
    let isStale = false;
    const catchUp = () => {
      if (isStale) this.open();
      isStale = false;
    };
    addEventListener("storage", ({ key }) => (isStale ||= !key || key.startsWith(PREFIX)), { signal });
    addEventListener("focus", catchUp, { signal });
    this.root.addEventListener("pointerdown", catchUp, { signal });
    this.open();
  }

  post(message) {
    this.root.dataset.waiting = "";
    this.send({ ...message, number: ++this.sent });
  }

  open() {
    const query = this.ownsAddress ? location.search : this.query;
    this.post({ kind: "open", query, stored: storedRecords() });
  }

  go(query) {
    this.query = query;
    if (this.ownsAddress) history.pushState(null, "", query);
    this.open();
    EFFECTS.reveal({}, this);
  }

  act(control, ...values) {
    const path = [];
    for (let node = control; node !== this.root; node = node.parentElement) {
      if (node.dataset.scope) path.unshift(node.dataset.scope);
    }
    const args = [...JSON.parse(control.dataset.args), ...values];
    this.post({ kind: "act", path, action: control.dataset.act, args });
  }

  clicked(event) {
    const link = event.target.closest("a[data-go]");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      this.go(link.getAttribute("href"));
    }
    const control = event.target.closest(CONTROLS);
    if (control?.dataset.act) this.act(control);
  }

  typed(input) {
    if (!input.dataset.act) return;
    if (input.type === "file") this.upload(input);
    else this.act(input, input.type === "checkbox" ? String(input.checked) : input.value);
  }

  submitted(event) {
    event.preventDefault();
    this.act(event.target, event.target.querySelector("input").value);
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
    if (target.matches("[role=button]") && (key === "Enter" || key === " ")) {
      event.preventDefault();
      this.act(target);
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

  paint({ html, alert, effects, answered, busy }) {
    const isCurrent = answered >= this.sent;
    if (html !== null) {
      const hadFocus = this.body.contains(document.activeElement);
      const template = Object.assign(document.createElement("template"), { innerHTML: html });
      morph(this.body, template.content, isCurrent);
      if (hadFocus && !this.body.contains(document.activeElement)) this.refocus();
      this.drawCharts();
      const title = this.body.querySelector("[data-title]")?.dataset.title;
      if (title && this.ownsAddress) document.title = title;
    }
    if (answered !== this.answered || alert !== this.lastAlert) this.alert(alert);
    Object.assign(this, { answered, lastAlert: alert });
    this.root.toggleAttribute("data-waiting", !isCurrent);
    this.root.toggleAttribute("data-busy", busy);
    for (const effect of effects) EFFECTS[effect.do](effect, this);
  }

  // The control under the keyboard's focus is gone: stay near it, not at the top of the page.
  refocus() {
    const anchor = this.body.querySelector("[data-anchor]") ?? this.body;
    anchor.tabIndex = -1;
    anchor.focus({ preventScroll: true });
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
