// Fetches the page's other files, each once, and keeps trying while the link is down.

import { reloadIfOutdated } from "./connections";

const RETRY_MS = 1000;
/** A request that was under way when the link dropped may never be answered. */
const PATIENCE_MS = 20_000;

const hasArrived = new Map<string, boolean>();

export const isHere = (file: string) => !!hasArrived.get(file);

/** `get` fetches the file from an address, and puts it to use. */
export async function download(file: string, get: (url: string) => Promise<unknown>, arrived: () => void) {
  if (hasArrived.has(file)) return;
  hasArrived.set(file, false);
  const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
  const succeeded = () => {
    hasArrived.set(file, true);
    arrived();
  };
  const failed = () => pause(RETRY_MS).then(() => void reloadIfOutdated());
  for (let attempt = 0; !isHere(file); attempt++) {
    // A browser remembers that a script's address failed, so each attempt has its own.
    const url = `./${file}?v=${document.documentElement.dataset.version}-${attempt}`;
    await Promise.race([get(url).then(succeeded, failed), pause(PATIENCE_MS)]);
  }
}

export function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
}
