// What Python may ask of the browser: see widgets/ui/host.py.

const EFFECTS = {
  release: ({ keys }) => keys.forEach((key) => putRecord(key, null)),
  download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  async copy({ text }, page) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // The clipboard API needs HTTPS, which a laptop on a home network lacks.
      const box = Object.assign(document.createElement("textarea"), { value: text });
      page.root.append(box);
      box.select();
      if (!document.execCommand("copy")) page.alert("This browser would not copy the text.");
      box.remove();
    }
  },
  print: () => window.print(),
  reveal({ selector }, page) {
    const target = selector ? page.root.querySelector(selector) : page.root;
    if (!target) return;
    focusOn(target);
    target.scrollIntoView({ block: selector ? "nearest" : "start" });
  },
  leave: ({ address }) => location.replace(address),
  go: ({ query }, page) => page.go(query),
};
