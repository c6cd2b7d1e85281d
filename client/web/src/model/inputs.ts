// Everything that can happen to the model.

import type { DeskDialog, DeskIntent } from "../desk/model";
import type { Command, Hello, Message } from "../generated/protocol";
import type { PastIntent } from "./past-games";
import type { Device, Settings } from "./settings";

export type Input =
  | Intent
  | { type: "link"; player: number; news: LinkNews }
  | { type: "timeout"; timeout: Timeout }
  | { type: "device"; device: Device };

/** What the player asks for. Views post these, and do nothing else. */
export type Intent =
  | PastIntent
  | DeskIntent
  | { type: "set"; settings: Partial<Settings> }
  /** `orName` is for a player who has not given one. */
  | { type: "go"; goal: Goal; orName: string }
  | { type: "rename"; name: string }
  | { type: "password"; password: string }
  | { type: "playHere" }
  | { type: "move"; move: "roll" | "stop" }
  /** Sends a command and closes the dialog on top, unless it is to `stay`. */
  | { type: "send"; command: Command; stay?: boolean }
  | { type: "start"; youngest: string | null }
  | { type: "addGuest"; name: string; claims?: string }
  | { type: "leave" }
  | { type: "putTournamentAway" }
  | { type: "skipTurning" }
  | { type: "tutorial"; action: "begin" | "roll" | "stop" | "next" | "end" }
  | { type: "show"; page: "table" | "result" | "review" | "figures" }
  | { type: "replay"; position: number }
  | { type: "open"; dialog: Dialog }
  | { type: "back" };

export type Goal =
  | { kind: "bots" }
  | { kind: "create"; isPrivate: boolean }
  /** `hasLooked` once the player has found that a seat under their name is someone else's. */
  | { kind: "join"; code: string | null; hasLooked?: boolean }
  /** `claim` is the id of a seat to ask for on arrival. With `isLooking`, it is to see if one is theirs. */
  | { kind: "watch"; code: string; claim?: string; isLooking?: boolean };

export type TimeOption = "clock" | "grace";

export type Dialog =
  | DeskDialog
  | { kind: "withdraw" }
  | { kind: "pickName"; names: readonly string[] }
  | { kind: "menu" | "help" | "log" | "invite" | "name" | "tables" | "leave" }
  | { kind: "options" | "rules" | "bots" | "guest" | "youngest" | "kick" | "reseat" }
  | { kind: "code"; to: "join" | "watch" }
  | { kind: "time"; option: TimeOption }
  /** The player has followed a link to another table while they have a game here. */
  | { kind: "elsewhere"; goal: Goal };

export type Timeout =
  | "askAgain"
  | "askLeaders"
  | "knock"
  | "tournamentOverdue"
  | "dieLanded"
  | "rested"
  | "turnCoins"
  | "noticeRead"
  | "tutorialDieLanded"
  | "tutorialRested";

export type Greeting = Pick<Hello, "name" | "token" | "password" | "desk" | "screen">;

export type LinkNews =
  | { kind: "message"; message: Message }
  /** There is no link for now, and the connection keeps trying. `cause` is the server's last error code. */
  | { kind: "offline"; cause: string | null }
  /** The server has closed the connection for good. */
  | { kind: "refused"; cause: string; names?: readonly string[] };
