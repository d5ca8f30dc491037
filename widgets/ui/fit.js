// Sets `--fit` to the largest zoom at which a `data-fit` element fits the window, as on a projector.

const ZOOMS = { most: 2.4, least: 0.5, step: 0.96 };
const NARROWEST_FITTED = 700; // a phone scrolls instead

class Fit {
  constructor(page) {
    this.page = page;
  }

  // It only shrinks until the attribute or the window changes, so that moves do not make it jump.
  afterPaint() {
    const { root, body } = this.page;
    const fitted = body.querySelector("[data-fit]");
    if (!fitted) return (this.subject = null);
    this.onResize ??= () => this.afterPaint();
    addEventListener("resize", this.onResize);
    if (innerWidth < NARROWEST_FITTED) return root.style.removeProperty("--fit");
    const subject = `${fitted.dataset.fit} ${innerWidth} ${innerHeight}`;
    if (subject !== this.subject) [this.subject, this.zoom] = [subject, ZOOMS.most];
    const all = document.documentElement;
    const overflows = () => all.scrollHeight > all.clientHeight || all.scrollWidth > all.clientWidth;
    root.style.setProperty("--fit", this.zoom);
    while (this.zoom > ZOOMS.least && overflows()) root.style.setProperty("--fit", (this.zoom *= ZOOMS.step));
  }
}
