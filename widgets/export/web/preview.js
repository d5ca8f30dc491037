// Shows pages as they were exported until Python is ready, and holds the taps made meanwhile.

const HERE = new URL(".", location.href).href;
const { edition: EDITION, query: OWN_QUERY } = document.documentElement.dataset;
const CHANGED = "The page changed as it loaded. That tap did nothing.";

// Once a visitor has done something, other pages would seem to have lost their work.
const SAME_FOR_ALL = /^index\b|-(learn|rules|explore|teach)\b/;
const LAST_SEEN = `vikings-last-seen ${HERE}`;

const parsed = (innerHTML) => Object.assign(document.createElement("template"), { innerHTML }).content;

// As in widgets/export/pages.py.
function fileOf(query) {
  const { game, page = game && "learn", lesson, ...rest } = Object.fromEntries(new URLSearchParams(query.split("#")[0]));
  const key = [game, page, lesson !== "basics" && lesson].filter(Boolean).join("-") || "index";
  return !Object.keys(rest).length && Object.hasOwn(SITE.pages, key) ? SITE.pages[key] : null;
}

// An exported page as Python would draw it, with addresses in its links.
function exportedHtml(root) {
  for (const link of root.querySelectorAll("a[data-go]")) {
    link.setAttribute("href", link.dataset.go);
    link.dataset.go = "";
  }
  return root.querySelector(".vk-body").innerHTML;
}

const lastSeen = () => unlessBlocked(() => JSON.parse(localStorage.getItem(LAST_SEEN)));

// Notes that this visitor has been at work, and where they were in a lesson.
function noteSeen(lesson) {
  unlessBlocked(() => localStorage.setItem(LAST_SEEN, JSON.stringify(lesson ?? lastSeen() ?? {})));
}

class Preview {
  held = []; // the message that opens the page, and then the taps on it
  html = "";

  constructor(ownHtml) {
    this.ownHtml = ownHtml;
  }

  hold(message, page) {
    if (message.kind === "open") {
      this.held = [message];
      this.show(message, page);
    } else if (message.kind === "act") {
      this.held.push(message);
      queueMicrotask(() => page.taps.last?.control.classList.add("site-kept"));
    }
  }

  async show(opening, page) {
    const html = await this.find(fileOf(opening.query)).catch(() => null);
    if (this.held[0] !== opening) return;
    this.held = [opening];
    this.html = html ?? `<p class="vk-loading">Setting up the table…</p>`;
    page.paint({ html: this.html, alert: "", problem: "", effects: [], answered: 0, busy: false });
    delete document.documentElement.dataset.elsewhere;
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  async find(name) {
    const seen = lastSeen();
    if (seen?.name === name && seen.edition === EDITION) return seen.html;
    if (seen && !SAME_FOR_ALL.test(name)) return null;
    if (name === fileOf(OWN_QUERY)) return this.ownHtml;
    const text = name ? await (await fetch(HERE + name)).text() : "";
    return text.includes(EDITION) ? exportedHtml(parsed(text.replace(/<noscript>.*?<\/noscript>/gs, ""))) : null;
  }

  // The taps to send on, now that `frame` answers the opening; null if they would mean something else.
  release(frame) {
    const [, ...taps] = this.held.splice(0);
    const [before, now] = taps.length ? [this.html, frame.html ?? ""].map(parsed) : [];
    const within = (root, path) => path.reduce((node, name) => node?.querySelector(`[data-scope="${CSS.escape(name)}"]`), root);
    const isSame = ({ path }) => within(before, path)?.isEqualNode(within(now, path));
    return taps.every(isSame) ? taps.map((tap) => ({ ...tap, edition: frame.edition })) : null;
  }
}
