// What the page asks of a browser, short of drawing: a clock that stands still, an address, storage and sockets.

import { readFileSync } from "node:fs";

const TEXTS = JSON.parse(readFileSync("src/generated/texts.json", "utf8"));

let now = 0;
let lastId = 0;
const timers = new Map();

export function advanceClock(ms) {
  const end = now + ms;
  for (;;) {
    const [due] = [...timers].filter(([, { at }]) => at <= end).sort(([, a], [, b]) => a.at - b.at);
    if (!due) break;
    const [id, timer] = due;
    now = timer.at;
    if (timer.every) timer.at += timer.every;
    else timers.delete(id);
    timer.ring();
  }
  now = end;
}

/** Every socket that has been opened, by its id. */
export const sockets = new Map();
/** What the sockets have done since this was last emptied. */
export const traffic = [];

export const storageOf = (items, isFull = () => false) => ({
  getItem: (key) => items[key] ?? null,
  setItem(key, value) {
    if (isFull()) throw new Error("QuotaExceededError");
    items[key] = value;
  },
});

/** `device` has the storage that its tabs share, their wishes, and whether HTTP gets through. */
export function openTab(tabId, address, device, sessionStorage) {
  const listeners = [];
  const fire = (event) => {
    for (const [type, listener] of listeners) if (type === event) listener();
  };
  const startTimer = (timer) => {
    timers.set(++lastId, { ...timer, tabId });
    return lastId;
  };
  const setTimeout = (ring, ms, ...args) => startTimer({ at: now + ms, ring: () => ring(...args) });

  const location = new URL(address);
  const entries = [{ state: null, href: address }];
  const history = {
    get state() {
      return entries.at(-1).state;
    },
    pushState(state, _, url) {
      location.href = new URL(url, location).href;
      entries.push({ state, href: location.href });
    },
    replaceState(state, _, url) {
      entries.pop();
      history.pushState(state, _, url);
    },
    back: () =>
      setTimeout(() => {
        entries.pop();
        location.href = entries.at(-1).href;
        fire("popstate");
      }, 0),
  };

  class WebSocket {
    id = ++lastId;
    constructor() {
      sockets.set(this.id, this);
      traffic.push(["open", this.id, tabId]);
    }
    send(bytes) {
      traffic.push(["send", this.id, Buffer.from(bytes).toString("hex")]);
    }
    close() {
      traffic.push(["close", this.id, null]);
    }
  }

  const globals = {
    window: {},
    document: {
      documentElement: { dataset: { version: "1" } },
      getElementById: () => ({ hidden: true }),
      querySelector: () => null,
      createElement: () => ({}),
      head: { append: (link) => (device.isReachable ? link.onload() : link.onerror()) },
      addEventListener() {},
    },
    navigator: { languages: [device.locale] },
    matchMedia: (query) => ({ matches: query.includes("reduce") && !device.motion, addEventListener() {} }),
    getComputedStyle: () => ({ getPropertyValue: () => "" }),
    addEventListener: (...listener) => listeners.push(listener),
    performance: { now: () => now },
    setTimeout,
    setInterval: (ring, every) => startTimer({ at: now + every, every, ring }),
    clearTimeout: (id) => timers.delete(id),
    async fetch(url) {
      if (!device.isReachable) throw new TypeError("Failed to fetch");
      return { ok: true, text: async () => "1", json: async () => TEXTS[/words\/(\w+)/.exec(url)[1]] };
    },
    localStorage: storageOf(device.storage, () => device.isFull),
    sessionStorage,
    location,
    history,
    WebSocket,
    MutationObserver: class {
      observe() {}
      takeRecords = () => [];
    },
  };
  const close = () => {
    fire("pagehide");
    for (const [id, timer] of timers) if (timer.tabId === tabId) timers.delete(id);
  };
  return { globals, close };
}
