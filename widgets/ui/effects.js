// What Python may ask of the browser: see widgets/ui/host.py.

// Safari goes by a file's type, and not by its name.
const FILE_TYPES = {
  csv: "text/csv", html: "text/html", json: "application/json", svg: "image/svg+xml", txt: "text/plain",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const EFFECTS = {
  release: ({ keys }) => keys.forEach((key) => putRecord(key, null)),
  download({ name, text, withDecimalComma, base64 }) {
    if (withDecimalComma && (0.5).toLocaleString(navigator.language).includes(",")) text = withDecimalComma;
    const content = base64 ? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) : text;
    const type = FILE_TYPES[name.split(".").pop()] ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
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

// For `copy_button`. `navigator.clipboard` needs HTTPS, which a laptop on a local network lacks.
function copyFrom(control, page) {
  if (page.answered < page.sent) return page.alert("Nothing was copied, as the page is still changing. Try again.");
  const box = Object.assign(document.createElement("textarea"), { value: control.dataset.copy, readOnly: true });
  box.style.cssText = "position: fixed; top: 0; opacity: 0; font-size: 16px"; // or an iPhone scrolls and zooms
  page.root.append(box);
  box.select();
  box.setSelectionRange(0, box.value.length);
  page.alert(document.execCommand("copy") ? control.dataset.done : "This browser would not copy the text.");
  box.remove();
  control.focus({ preventScroll: true });
}
