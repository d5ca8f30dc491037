// Decides which taps count. The second of a double tap never answers what the first brought up,
// and every tap on a stepper or keypad (`data-repeats`) does count.

const DOUBLE_TAP_MS = 300;

const repeats = (control) => control?.dataset.repeats !== undefined;
const labelOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

class Taps {
  constructor(page) {
    Object.assign(this, { page, last: null, queue: [] });
  }

  // `point` is where the finger was, or null for a key.
  tap(control, point) {
    const { last, page } = this;
    const tap = { control, point, time: performance.now(), label: labelOf(control), ...page.meaning(control) };
    const isUnanswered = last !== null && page.answered < last.number;
    const isAlike = tap.action === last?.action;
    const isRun = isAlike && last.repeats && repeats(control);
    if (!point && !isRun && last?.point === null && tap.time - last.time < DOUBLE_TAP_MS) return;
    if (isUnanswered && isAlike && !last.repeats) return; // a slow answer stretches a double tap
    // A stepper may be drawn with the value that it leads to, so it waits for the next drawing.
    if (isUnanswered && last.repeats) this.queue.push(tap);
    else this.send(tap, control);
    if (!repeats(control)) shield(point, DOUBLE_TAP_MS);
  }

  send(tap, control) {
    this.page.act(control);
    this.last = { ...tap, repeats: repeats(control), number: this.page.sent };
  }

  painted() {
    if (!this.last || this.page.answered < this.last.number) return;
    while (this.queue.length) {
      const tap = this.queue.shift();
      const control = this.find(tap);
      if (control) return this.send(tap, control);
    }
    const { point, time, action } = this.last;
    const left = DOUBLE_TAP_MS - (performance.now() - time);
    if (!point || left <= 0 || !this.last.repeats) return;
    const beneath = document.elementFromPoint(point.x, point.y)?.closest("[data-act]");
    if (!repeats(beneath) || beneath.dataset.act !== action) shield(point, left);
  }

  // The control that a waiting tap was meant for, if the page still offers it.
  find({ control, label, path, action, args }) {
    const isSame = (other) => JSON.stringify(this.page.meaning(other)) === JSON.stringify({ path, action, args });
    const offered = [...this.page.body.querySelectorAll(CONTROLS)].filter((other) => other.dataset.act === action);
    const isStill = offered.includes(control) && repeats(control) && labelOf(control) === label;
    return isStill ? control : offered.find(isSame);
  }
}

// Catches a second tap on the same spot, whatever the page has put there: a link or a box too.
function shield(point, milliseconds) {
  if (!point) return;
  const cover = Object.assign(document.createElement("div"), { className: "vk-shield" });
  Object.assign(cover.style, { left: `${point.x}px`, top: `${point.y}px` });
  cover.onmousedown = (event) => event.preventDefault(); // keeps the focus where it is
  document.body.append(cover);
  setTimeout(() => cover.remove(), milliseconds);
}
