// Which tab plays. The server closes the older of two connections, but a tab that slept through that
// would take the seat back on waking.

import { read, write } from "./storage";

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

export function playInThisTab(): void {
  write("tab", THIS_TAB);
}

export function playsInThisTab(): boolean {
  return (read("tab") ?? THIS_TAB) === THIS_TAB;
}
