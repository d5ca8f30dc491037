// A visitor's records in IndexedDB, whose transactions keep one tab from overwriting another.
// See widgets/ui/stores.py for what a store promises.

const RECORDS = "records";
const STAMP = "stamp"; // holds a number that every write changes

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

class Records {
  database = null;
  stamp = NaN; // of the records as Python has them

  async stores(mode) {
    if (!this.database) {
      const request = indexedDB.open("vikings", 1);
      request.onupgradeneeded = () => [RECORDS, STAMP].forEach((name) => request.result.createObjectStore(name));
      this.database = await settled(request);
      this.database.onclose = this.database.onversionchange = () => this.close();
    }
    const transaction = this.database.transaction([RECORDS, STAMP], mode);
    return [transaction.objectStore(RECORDS), transaction.objectStore(STAMP), transaction];
  }

  close() {
    this.database?.close();
    [this.database, this.stamp] = [null, NaN];
  }

  // Every record; null if none has changed; or the word for why they cannot be read.
  async read() {
    try {
      const [records, stamps] = await this.stores("readonly");
      const stamp = await settled(stamps.get(STAMP));
      if (stamp === this.stamp) return null;
      const [keys, texts] = await Promise.all([records.getAllKeys(), records.getAll()].map(settled));
      this.stamp = stamp;
      return Object.fromEntries(keys.map((key, place) => [key, texts[place]]));
    } catch (error) {
      return this.failed(error);
    }
  }

  // Makes every change or none. Gives "written", "stale", "full" or "blocked".
  async write(changes) {
    try {
      const [records, stamps, transaction] = await this.stores("readwrite");
      const entries = Object.entries(changes);
      const requests = [stamps.get(STAMP), ...entries.map(([key]) => records.get(key))];
      const [stamp, ...found] = await Promise.all(requests.map(settled));
      if (entries.some(([, [was]], place) => was !== (found[place] ?? null))) {
        this.stamp = NaN;
        return "stale";
      }
      const next = Math.random();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        for (const [key, [, text]] of entries) text === null ? records.delete(key) : records.put(text, key);
        stamps.put(next, STAMP);
      });
      if (stamp === this.stamp) this.stamp = next;
      return "written";
    } catch (error) {
      return this.failed(error);
    }
  }

  failed(error) {
    this.close();
    return error?.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
