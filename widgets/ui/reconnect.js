// Brings a Voilà page back when its kernel falls silent. It asks the server about the kernel, joins
// it again if it lives, and reloads only if the server says that it is gone.

const ASK_EVERY_MS = 1000;
const ASK_PATIENCE_MS = 3000;
const ASKS_UNTIL_REJOIN = 6;
const MOST_RELOADS = 3; // in a row, of a page that never gets as far as a frame
const RELOADS = "vikings-reloads";
const TAB_IN_USE = "vikings-tab";
const RECONNECTING = "The connection was lost. This page will carry on by itself when it is back.";

class Reconnection {
  constructor(kernel, page, say, signal) {
    Object.assign(this, { kernel, say, isLost: false, isAsking: false });
    const claim = () => document.hidden || unlessBlocked(() => localStorage.setItem(TAB_IN_USE, kernel.id));
    for (const event of ["focus", "pointerdown", "visibilitychange"]) addEventListener(event, claim, { signal });
    claim();
    const changed = (_, status) => status === "connected" && page.resume();
    kernel.connectionStatusChanged.connect(changed);
    signal.onabort = () => kernel.connectionStatusChanged.disconnect(changed);
  }

  heard({ kind }) {
    this.isLost = false;
    if (kind === "frame") unlessBlocked(() => sessionStorage.removeItem(RELOADS));
  }

  async begin() {
    this.isLost = true;
    this.say(RECONNECTING);
    if (this.isAsking) return;
    this.isAsking = true;
    let wait = ASKS_UNTIL_REJOIN;
    let mayRejoin = true;
    let gone = null; // final, and each refusal is a line in the server's window
    while (this.isLost) {
      const { status, connections, execution_state: state } = document.hidden ? {} : (gone ?? (await this.ask()));
      if (!this.isLost) break;
      if (status === 403 || status === 404) {
        gone = { status };
        if (this.reload(status)) return;
      } else if (status !== 200) [wait, mayRejoin] = [0, true];
      else {
        // A socket can look open from here long after the other end has gone.
        const isCut = !connections || this.kernel.connectionStatus !== "connected";
        if ((isCut && mayRejoin) || (wait-- <= 0 && (isCut || state !== "busy"))) {
          this.kernel.reconnect().catch(() => {});
          [wait, mayRejoin] = [ASKS_UNTIL_REJOIN, false];
        }
      }
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
    this.isAsking = false;
  }

  async ask() {
    try {
      const response = await fetch(`${baseUrl}api/kernels/${this.kernel.id}`, {
        headers: { "X-XSRFToken": document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1] ?? "" },
        cache: "no-store",
        signal: AbortSignal.timeout(ASK_PATIENCE_MS),
      });
      return { ...(response.ok && (await response.json())), status: response.status };
    } catch {
      return {};
    }
  }

  reload(status) {
    // A pupil has one kernel, so two tabs in sight would take it from each other for ever.
    const inUse = unlessBlocked(() => localStorage.getItem(TAB_IN_USE)) ?? this.kernel.id;
    const reloads = Number(unlessBlocked(() => sessionStorage.getItem(RELOADS)) ?? 0);
    const isInUse = inUse === this.kernel.id && document.hasFocus();
    if (status === 403 && !isInUse) this.say("This page has ended, or is open in another tab. Reload to carry on here.");
    else if (reloads >= MOST_RELOADS) this.say("This page keeps stopping. The server's window may say why.");
    else {
      unlessBlocked(() => sessionStorage.setItem(RELOADS, reloads + 1));
      location.reload();
      return true;
    }
    return false;
  }
}
