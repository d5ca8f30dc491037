// Keeps the keyboard's place. When the control under the focus goes, or is disabled while a bot
// thinks, the focus waits close by, and goes back once that control is offered again.

const PANELS = "[data-panel], .vk-feedback-panel";

// Makes a heading or a panel take the focus, without adding it to the Tab order.
function focusOn(node) {
  if (node.tabIndex < 0) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

class Focus {
  constructor(page) {
    Object.assign(this, { page, trail: [], waitingAt: null });
  }

  beforePaint() {
    const { page } = this;
    const held = document.activeElement;
    this.held = page.body.contains(held) ? held : null;
    if (!this.held) return;
    this.scopes = [];
    for (let node = held; (node = node.parentElement?.closest("[data-scope]")); ) this.scopes.push(node);
    this.panels = [...page.body.querySelectorAll(PANELS)];
    if (held === this.waitingAt) return;
    // The way back from a panel leads to the control that opened it.
    if (!held.closest(PANELS)) this.trail = [];
    if (held.matches("button[data-act]")) this.trail.unshift({ node: held, meaning: this.meaning(held) });
  }

  afterPaint() {
    const { held, page } = this;
    if (!held) return;
    const scope = this.scopes.find((node) => node.isConnected) ?? page.body;
    const isLost = document.activeElement !== held || held.disabled || held === this.waitingAt;
    const opened = [...scope.querySelectorAll(PANELS)].findLast((panel) => !this.panels.includes(panel));
    const isCalledFor = opened?.matches("[data-panel]") && held.closest(".vk-table") && !opened.contains(held);
    if (!isLost && !isCalledFor) return;
    const first = (selector) => scope.querySelector(selector);
    const cover = first("button[data-anchor]");
    if (cover) this.trail = []; // where one player's focus was is no business of the next
    const place = cover ?? opened ?? this.offeredAgain(scope);
    const stays = held.matches(PANELS) && held.isConnected ? held : null;
    const target = place ?? stays ?? first("[data-panel]") ?? first("[data-anchor]") ?? first(".vk-table") ?? scope;
    this.waitingAt = target.matches(CONTROLS) ? null : target;
    focusOn(target);
  }

  offeredAgain(scope) {
    const offered = [...scope.querySelectorAll("button[data-act]:enabled")];
    const panel = scope.querySelector("[data-panel]");
    for (const { node, meaning } of this.trail) {
      // A square is the same square, whatever a tap on it now means.
      const isSamePlace = offered.includes(node) && node.closest("[data-arrows]") && !node.closest(PANELS);
      const found = isSamePlace ? node : offered.find((other) => this.meaning(other) === meaning);
      if (found && (!panel || panel.contains(found))) return found;
    }
    return null;
  }

  meaning(control) {
    return JSON.stringify(this.page.meaning(control));
  }
}
