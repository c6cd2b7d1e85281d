// The desk's key. It is taken out of the address at once, since this screen is often on a projector,
// and is kept for this tab alone, since the computer may be one that pupils use.

import { keepInTab, keptInTab } from "../browser/storage";

/** The key in a desk's link, or else the text itself. */
export function keyIn(text: string): string {
  const [, inLink] = text.split("#desk=");
  try {
    return inLink === undefined ? text.trim() : decodeURIComponent(inLink.trim());
  } catch {
    return inLink ?? "";
  }
}

export function takeKey(): string | null {
  if (!location.hash.startsWith("#desk=")) return keptInTab("desk");
  const key = keyIn(location.hash);
  keepInTab("desk", key);
  history.replaceState(history.state, "", `${location.pathname}${location.search}#desk`);
  return key;
}
