// Tells screen readers what has just happened at a table, and what is asked now. A repaint may
// rebuild any part of the page, and a rebuilt live region is silent, so this one lies outside it.
// It repeats only what the frame shows, so it holds no secret that the screen does not.

class Announcer {
  constructor(page) {
    this.page = page;
    this.region = Object.assign(document.createElement("div"), { className: "vk-unseen vk-announcer", ariaLive: "polite" });
    this.heard = new Map();
    page.root.append(this.region);
  }

  afterPaint() {
    const before = this.heard;
    this.heard = new Map();
    const news = [];
    let hasChanged = false;
    for (const table of this.page.body.querySelectorAll(".vk-table")) {
      const scope = table.closest("[data-scope]") ?? this.page.body;
      if (this.heard.has(scope)) continue;
      const lines = [...scope.querySelectorAll("[role=log] li")].map((li) => [li.dataset.key, li.textContent]);
      const question = scope.querySelector(".vk-cover h2, .vk-prompt > p")?.innerText ?? "";
      const now = { lines, question, last: String(lines.at(-1)) };
      const old = before.get(scope);
      this.heard.set(scope, now);
      if (!old || (old.last === now.last && old.question === question)) continue;
      hasChanged = true;
      // After an undo, or in another player's log, the last line heard is not there to go on from.
      const from = lines.findIndex((line) => String(line) === old.last) + 1;
      if (from || !old.lines.length) news.push(...lines.slice(from).map(([, text]) => text));
      news.push(question);
    }
    if (!this.page.isAddressed) return;
    if (hasChanged || [...before.keys()].some((scope) => !this.heard.has(scope))) {
      this.region.replaceChildren(...news.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
    }
  }
}
