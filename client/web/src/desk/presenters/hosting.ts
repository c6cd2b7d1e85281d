// The desk's first view, which is all that a family needs, and the help for when nobody can connect.

import type { Desk } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Model } from "../../model/model";
import { type Action, compact, opening, sending } from "../../presenters/actions";
import { isOwnMachine } from "../../presenters/invite";
import type { DeskState } from "../model";
import { confirming } from "./parts";

export interface ReachView {
  isReached: boolean;
  text: string;
  openHelp: Action;
}

export interface ConnectionHelpView {
  steps: string[];
  /** Each puts its address into the QR code. */
  addresses: Action[];
  close: Action;
}

const STEPS = {
  windows: ["wifi", "windows", "public", "guest"],
  macos: ["wifi", "macos", "guest"],
  linux: ["wifi", "linux", "guest"],
} as const;

export const showing = (shown: Extract<Intent, { type: "showAtDesk" }>["shown"]): Intent => ({
  type: "showAtDesk",
  shown,
});

export const bigScreen = (): Action => ({
  label: words.BIG_SCREEN(),
  icon: "screen",
  intent: { type: "openTab", isBigScreen: true },
});

export function familyControls({ hosting }: Desk): Action[] {
  const play: Intent = { type: "openTab", isBigScreen: false };
  return compact<Action>([
    { label: words.PLAY_ON_THIS_COMPUTER(), icon: "play", isMain: true, intent: play },
    bigScreen(),
    { label: words.TEACHERS_TOOLS(), icon: "options", intent: showing({ showsTools: true }) },
    hosting?.can_stop && {
      label: words.STOP_TESORO(),
      icon: "door",
      intent: opening({ kind: "stopServer" }),
    },
  ]);
}

export const stopDialog = () =>
  confirming(words.STOP_TESORO(), words.ABOUT_STOPPING_TESORO(), {
    label: words.YES_STOP_TESORO(),
    icon: "door",
    intent: { type: "stopServer" },
  });

/** The help does not open by itself over a game, which may be played on this computer alone. */
function showsHelp(desk: DeskState, { hosting, tables }: Desk): boolean {
  return (
    desk.showsHelp ??
    (hosting?.reach === "nobody" &&
      tables.every(({ phase, unattended }) => phase !== "playing" || unattended))
  );
}

export function presentReach(desk: DeskState, overview: Desk): ReachView {
  const isReached = overview.hosting?.reach === "reached";
  const intent = showing({ showsHelp: !showsHelp(desk, overview) });
  return {
    isReached,
    text: isReached ? words.REACHED() : words.NOT_REACHED(),
    openHelp: { label: words.NOBODY_CAN_CONNECT(), icon: "help", intent },
  };
}

export function presentConnectionHelp(
  { server: { addresses } }: Model,
  desk: DeskState,
  overview: Desk,
  page: URL,
): ConnectionHelpView | null {
  if (!showsHelp(desk, overview)) return null;
  const system = overview.hosting?.system;
  const steps = STEPS[system === "windows" || system === "macos" ? system : "linux"];
  const port = page.port || (page.protocol === "https:" ? 443 : 80);
  return {
    steps: compact([
      addresses.length === 0 && isOwnMachine(page) && words.NO_NETWORK(),
      ...steps.map((step) => words.CONNECTION_STEPS[step]({ port })),
    ]),
    addresses: (addresses.length > 1 ? addresses : [])
      .map(({ address, via }, place) => ({
        label: compact([address.replace("wss://", ""), via && `(${via})`]).join(" "),
        isChosen: place === 0,
        intent: sending({ t: "use_address", address }, true),
      }))
      .sort((one, other) => one.label.localeCompare(other.label)),
    close: { label: words.CLOSE(), icon: "close", intent: showing({ showsHelp: false }) },
  };
}
