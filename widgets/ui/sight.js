// Scrolls what a tap has opened into sight: a table's `data-panel`, or the move that a hint marks.

const MARGIN = 8;
const AT_THE_TABLE = ".vk-table, .vk-cover, [data-act=move], [data-act=hint], [data-act=show]";

class Sight {
  constructor(page) {
    Object.assign(this, { page, isFollowing: false, shown: new Map() });
    // A bot's question is followed too, unless the visitor has since gone to look at something else.
    page.root.addEventListener("click", ({ target }) => (this.isFollowing = !!target.closest(AT_THE_TABLE)));
    for (const name of ["wheel", "touchmove"]) {
      page.root.addEventListener(name, () => (this.isFollowing = false), { passive: true });
    }
  }

  afterPaint(isSettled) {
    const before = this.shown;
    const all = (selector) => [...this.page.body.querySelectorAll(selector)];
    const wanted = [...all(".vk-table .is-hinted"), ...all("[data-panel]")];
    this.shown = new Map(wanted.map((node) => [node, node.textContent]));
    const opened = wanted.find((node) => before.get(node) !== this.shown.get(node));
    if (opened && this.isFollowing) bringIntoSight(opened);
    if (isSettled) this.isFollowing = false;
  }
}

// By the least distance, clear of the prompt and the message that stick to the window's edges.
function bringIntoSight(node) {
  const scope = node.closest("[data-scope], .vk");
  const room = (selector) => {
    const bar = scope.querySelector(selector);
    return `${MARGIN + (bar && !bar.contains(node) && !node.contains(bar) ? bar.offsetHeight + MARGIN : 0)}px`;
  };
  Object.assign(node.style, { scrollMarginTop: room(".vr-now, .vk-prompt"), scrollMarginBottom: room(".vk-feedback-panel") });
  node.scrollIntoView({ block: "nearest" });
}
