// Has the service worker keep a copy of the site, and says how that went.

async function keepOffline(status, onSaved) {
  const say = (state, text) => {
    status.dataset.state = state;
    status.textContent = text;
  };
  if (!window.isSecureContext) return say("online", "Offline use needs an https address.");
  const refused = () => say("online", "This browser could not keep a copy for offline use.");
  const workers = navigator.serviceWorker;
  if (!workers) return refused();

  workers.onmessage = ({ data: { edition, isWhole } }) => {
    if (!isWhole) return refused();
    if (edition === EDITION) {
      onSaved();
      return say("saved", "Works offline. Add it to your home screen from the browser's menu.");
    }
    say("outdated", "A new version is ready. ");
    status.append(Object.assign(document.createElement("a"), { href: "", textContent: "Load it" }));
  };
  const ask = () => workers.controller?.postMessage(EDITION);
  workers.oncontrollerchange = ask;
  say("saving", "Saving a copy for offline use…");
  ask();
  try {
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    const { installing, active } = registration;
    active?.postMessage(EDITION); // after a forced reload, no worker controls the page
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !active) refused();
    });
    // Chromium may leave a new worker waiting for minutes, unless both it and the old one are woken.
    setInterval(() => registration.waiting && (ask(), registration.waiting.postMessage("take over")), 2000);
    // An app on a home screen may stay open for weeks.
    const update = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", update);
    update();
  } catch {
    if (!workers.controller) refused();
  }
}
