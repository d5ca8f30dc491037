// Sets `--fit` to the largest zoom at which a `data-fit` element fits the window, as on a projector.

const ZOOMS = { most: 2.4, least: 0.5, step: 0.96, leap: 1.25 };
const NARROWEST_FITTED = 700; // a phone scrolls instead

class Fit {
  constructor(page) {
    this.page = page;
  }

  // It grows again only by a leap, so that the table does not change size with every move.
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
    const fits = (zoom) => {
      root.style.setProperty("--fit", zoom);
      return all.scrollHeight <= all.clientHeight && all.scrollWidth <= all.clientWidth;
    };
    const larger = this.zoom * ZOOMS.leap;
    if (larger <= ZOOMS.most && fits(larger)) this.zoom = larger;
    while (!fits(this.zoom) && this.zoom > ZOOMS.least) this.zoom *= ZOOMS.step;
  }
}
