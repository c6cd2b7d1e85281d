// Keeps a connection open for each person who plays on this device, for as long as the model wants it.

import type { Command } from "../generated/protocol";
import type { Greeting, LinkNews } from "../model/inputs";
import { Connection } from "./connection";

const CHECK_EVERY_MS = 200;
/** With the timeout, this keeps the waiting requests under a browser's limit of six. */
const PROBE_EVERY_MS = 700;
const PROBE_TIMEOUT_MS = 3000;

export class Connections {
  private readonly open = new Map<number, Connection>();
  private greetings: ReadonlyMap<number, Greeting> = new Map();
  private probedAt = 0;

  /** `mayRedial` is false once another tab has taken this one's place. */
  constructor(
    private readonly tell: (player: number, news: LinkNews) => void,
    private readonly mayRedial: () => boolean,
  ) {
    setInterval(() => this.check(), CHECK_EVERY_MS);
    // A page that the browser keeps for its Back button should not seem to be at the table.
    for (const event of ["offline", "pagehide"]) {
      addEventListener(event, () => {
        for (const connection of this.open.values()) connection.lose();
      });
    }
  }

  /** Dials for the players who are new, and hangs up on those who are gone. */
  keep(greetings: ReadonlyMap<number, Greeting>): void {
    this.greetings = greetings;
    for (const [player, connection] of this.open) {
      if (greetings.has(player)) continue;
      connection.hangUp();
      this.open.delete(player);
    }
    for (const [player, greeting] of greetings) {
      if (this.open.has(player)) continue;
      const connection = new Connection((news) => this.tell(player, news));
      this.open.set(player, connection);
      connection.dial(greeting);
    }
  }

  send(player: number, command: Command): void {
    const connection = this.open.get(player);
    if (connection && !connection.send(command)) connection.lose();
  }

  private check(): void {
    for (const connection of this.open.values()) connection.check();
    const isNeeded = [...this.open.values()].some((connection) => connection.needsDial);
    if (isNeeded && performance.now() - this.probedAt >= PROBE_EVERY_MS) void this.probe();
  }

  /** Browsers slow down a page whose sockets keep failing, so it dials again only once HTTP answers. */
  private async probe(): Promise<void> {
    this.probedAt = performance.now();
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), PROBE_TIMEOUT_MS);
    const answer = await fetch("healthz", { cache: "no-store", signal: timeout.signal }).catch(() => null);
    // A server that cannot save answers 503, and can still be joined.
    if (!answer?.ok && answer?.status !== 503) return;
    for (const [player, connection] of this.open) {
      const greeting = this.greetings.get(player);
      if (!greeting || !connection.needsDial) continue;
      if (this.mayRedial()) connection.dial(greeting);
      else this.tell(player, { kind: "refused", cause: "replaced" });
    }
  }
}

/** Loads the page again if the server now has another version of it. The seat survives a reload. */
export async function reloadIfOutdated(): Promise<void> {
  try {
    const answer = await fetch("version.txt", { cache: "no-store" });
    const version = (await answer.text()).trim();
    if (answer.ok && version !== document.documentElement.dataset.version) location.reload();
  } catch {
    // The link has gone again. This is asked anew when it returns.
  }
}
