// Keeps the page current while the browser translates it. A translator swaps text nodes for <font>
// elements, and Preact would go on writing to the nodes that were taken out.

import { options } from "preact";

/** The translator's changes, by the element whose children it changed. */
const swaps = new Map<Node, MutationRecord[]>();
const observer = new MutationObserver(note);

function note(records: MutationRecord[]): void {
  for (const record of records) {
    // What a translator puts inside its own element goes out and comes back with that element.
    if (record.target.nodeName === "FONT") continue;
    const nodes = [...record.addedNodes, ...record.removedNodes];
    if (nodes.some(({ nodeName }) => nodeName === "FONT" || nodeName === "#text")) {
      swaps.set(record.target, [...(swaps.get(record.target) ?? []), record]);
    }
  }
}

function swap(parent: Node, out: NodeList, into: NodeList, next: Node | null): void {
  for (const node of out) if (node.parentNode === parent) parent.removeChild(node);
  for (const node of into) parent.insertBefore(node, next?.parentNode === parent ? next : null);
}

/** Draws on the page's own text, and then gives the translation back wherever that text is the same. */
export function drawUntranslated(draw: () => void): void {
  note(observer.takeRecords());
  for (const [parent, records] of swaps) {
    for (const each of [...records].reverse())
      swap(parent, each.addedNodes, each.removedNodes, each.nextSibling);
  }
  const before = [...swaps].map(([parent, records]) => ({ parent, records, text: parent.textContent }));
  draw();
  const same = before.filter(({ parent, text }) => parent.isConnected && parent.textContent === text);
  swaps.clear();
  for (const { parent, records } of same) {
    for (const each of records) swap(parent, each.removedNodes, each.addedNodes, each.nextSibling);
    swaps.set(parent, records);
  }
  observer.takeRecords();
}

export function watchForTranslation(root: Node): void {
  observer.observe(root, { childList: true, subtree: true });
  options.debounceRendering = (draw) => queueMicrotask(() => drawUntranslated(draw));
}
