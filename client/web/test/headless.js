// Runs the page without its views, for tests/page/in_node/pages.py. Each line of input is an order, and gets a line back.

import { createInterface } from "node:readline";
import { build } from "esbuild";
import { advanceClock, openTab, sockets, storageOf, traffic } from "./fake-browser.js";

/** In place of drawing, the page hands what it would draw to `onRender`. */
const noDrawing = {
  name: "no drawing",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^preact$/ }, ({ importer }) =>
      importer.endsWith("run.tsx") ? { path: "render", namespace: "fake" } : null,
    );
    onLoad({ filter: /./, namespace: "fake" }, () => ({ contents: "export const render = onRender;" }));
  },
};

async function bundle(entries) {
  const { outputFiles } = await build({
    stdin: { contents: entries.map((entry) => `import "./src/${entry}";`).join(""), resolveDir: "." },
    bundle: true,
    write: false,
    plugins: [noDrawing],
  });
  return outputFiles[0].text;
}

// The parts' scripts are there from the start, but the page still waits for their words and styles.
const [forPlayers, forDesk] = await Promise.all([["later/main", "puzzles/main"], ["desk/main"]].map(bundle));
const devices = new Map();
const tabs = new Map();

/** The presenters' values. The desk adds its own to those of the players' page. */
function viewOf({ props: { app, children, inDialog } }) {
  const added = [children].flat(9).find(Boolean)?.props;
  const dialog = app.dialog && { ...app.dialog, ...inDialog?.props };
  return { ...app, screen: { ...app.screen, ...added }, dialog };
}

const ORDERS = {
  setDevice(id, changes) {
    devices.set(id, Object.assign(devices.get(id) ?? {}, changes));
  },

  /** A tab that is open already goes to the new address. */
  open(id, deviceId, address) {
    const before = tabs.get(id);
    before?.close();
    const tab = openTab(id, address, devices.get(deviceId), before?.globals.sessionStorage ?? storageOf({}));
    const globals = { ...tab.globals, onRender: (drawn) => Object.assign(tab, { drawn }) };
    tabs.set(id, tab);
    const script = /\?screen|#desk/.test(address) ? forDesk : forPlayers;
    new Function(...Object.keys(globals), script)(...Object.values(globals));
  },

  storage: (id) => devices.get(id).storage,
  close: (id) => tabs.get(id).close(),
  back: (id) => void tabs.get(id).globals.history.back(),
  look: (id) => ({ ...viewOf(tabs.get(id).drawn), address: tabs.get(id).globals.location.href }),

  /** Posts the intent at this path into the view. */
  post(id, path) {
    const { drawn } = tabs.get(id);
    drawn.props.post(path.reduce((part, key) => part[key], viewOf(drawn)));
  },

  /** Posts an intent that a view makes itself. */
  postIntent: (id, intent) => void tabs.get(id).drawn.props.post(intent),

  /** Answers the question at this path. Gives the sentence on what is wrong with the text, if anything is. */
  type(id, path, text) {
    const { drawn } = tabs.get(id);
    const answer = path.reduce((part, key) => part[key], viewOf(drawn)).read(text);
    return typeof answer === "string" ? answer : drawn.props.post(answer);
  },

  deliver(events) {
    for (const [kind, id, value] of events) {
      const socket = sockets.get(id);
      if (kind === "open") socket.onopen?.();
      else if (kind === "close") socket.onclose?.({ code: value });
      else socket.onmessage?.({ data: Uint8Array.from(Buffer.from(value, "hex")) });
    }
  },

  advanceClock,

  reset() {
    for (const tab of tabs.values()) tab.close();
    for (const things of [tabs, devices, sockets]) things.clear();
    traffic.length = 0;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [order, ...args] = JSON.parse(line);
  const answer = {};
  try {
    answer.result = ORDERS[order](...args);
  } catch (error) {
    answer.error = error.stack;
  }
  // Whatever waits on a promise goes on before the answer.
  await new Promise(setImmediate);
  console.log(JSON.stringify({ ...answer, traffic: traffic.splice(0) }));
}
