// The address and the Back button. While there is something to go back from, the history holds one
// entry above the home screen's, and taking it off is Back.

import { ISLANDS } from "../generated/rows";
import type { Goal, Model, PastPage } from "../model/model";
import { canGoBack } from "../model/navigation";
import { tidyCode } from "../rules/text";

const ABOVE_HOME = "above home";

export const isBigScreen = () => new URLSearchParams(location.search).has("screen");

export const isDesk = () => /^#desk(=|$)/.test(location.hash) && !isBigScreen();

export function goalInAddress(): Goal | null {
  const query = new URLSearchParams(location.search);
  const typed = query.get("table");
  if (!typed) return null;
  // The server says what is wrong with a code that is none.
  const code = tidyCode(typed) ?? "?";
  return { kind: query.has("watch") || query.has("screen") ? "watch" : "join", code };
}

/** A link that was cut short names no game, and the page says so. */
export function pastInAddress(): PastPage | null {
  const query = new URLSearchParams(location.search);
  const game = query.get("game")?.trim().toLowerCase();
  if (game === undefined) return query.has("past") ? { kind: "standings" } : null;
  return { kind: "game", commit: /^[0-9a-f]{64}$/.test(game) ? game : "0".repeat(64) };
}

/** In the address, islands count from 1. Undefined if it is not the voyage's, and null for the map. */
export function islandInAddress(): number | null | undefined {
  const typed = new URLSearchParams(location.search).get("voyage");
  if (typed === null) return undefined;
  return ISLANDS[Number(typed) - 1] ? Number(typed) - 1 : null;
}

function addressOf({ isBigScreen, role, table, goal, seatAt, past, voyage }: Model): string {
  if (isBigScreen && !role.screen) return "#desk";
  // A player's page has no address of its own, which keeps names out of histories and proxies' logs.
  if (past && !isBigScreen) return past.page.kind === "game" ? `?game=${past.page.commit}` : "?past";
  if (voyage && !table && !isBigScreen)
    return voyage.island === null ? "?voyage" : `?voyage=${voyage.island + 1}`;
  // By the time that a sleeping tablet loads its address again, the round's table may be another.
  if (seatAt && table?.state.tournament) return "";
  const code = table?.state.code ?? (goal && "code" in goal ? goal.code : null);
  const isWatching = table ? !seatAt : goal?.kind === "watch";
  const query = [
    isBigScreen && "screen",
    code && `table=${code}`,
    code && isWatching && !isBigScreen && "watch",
  ];
  return query.some(Boolean) ? `?${query.filter(Boolean).join("&")}` : "";
}

export class AddressBar {
  private isUnwinding = false;
  private model: Model | null = null;

  constructor(back: () => void) {
    addEventListener("popstate", () => {
      // The desk's link was pasted over this page's address, which by itself loads nothing.
      if (location.hash.startsWith("#desk=")) return location.reload();
      const isPlayersBack = !this.isUnwinding && history.state !== ABOVE_HOME;
      this.isUnwinding = false;
      if (isPlayersBack) back();
      else if (this.model) this.show(this.model);
    });
  }

  show(model: Model): void {
    this.model = model;
    if (this.isUnwinding) return;
    const query = addressOf(model);
    const isAbove = history.state === ABOVE_HOME;
    if (canGoBack(model) && !isAbove) {
      history.pushState(ABOVE_HOME, "", location.pathname + query);
    } else if (!canGoBack(model) && isAbove && !model.goal && !model.seatAt) {
      this.isUnwinding = true;
      history.back();
    } else if (query !== location.search + location.hash) {
      history.replaceState(history.state, "", location.pathname + query);
    }
  }
}
