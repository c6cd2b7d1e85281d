// The big screen for the whole server, and the best of today, which a table's big screen shows too.

import type { Model } from "../../model/model";
import type { ScreenView } from "../../presenters/app";
import { type ListingView, presentTables } from "../../presenters/home";
import { type InviteView, presentInvite } from "../../presenters/invite";
import { type ScoreTable, standingsTable } from "../../presenters/standings";

const MOST_LEADERS = 5;

export interface BillboardView {
  /** Null at a table, whose screen has its own. */
  invite: InviteView | null;
  tables: ListingView[];
  best: ScoreTable | null;
}

export function presentBillboard(model: Model, screen: ScreenView, address: URL): BillboardView | undefined {
  const { leaders, table } = model;
  const best = leaders.length ? standingsTable(leaders.slice(0, MOST_LEADERS), false) : null;
  if (screen.kind === "billboard")
    return { invite: presentInvite(model, address), tables: presentTables(model), best };
  const isBetweenGames =
    screen.kind === "room" || (screen.kind === "result" && table?.outcome?.stage === "told");
  return best && isBetweenGames ? { invite: null, tables: [], best } : undefined;
}
