// Everything that can happen to the model.

import type { Command, Hello, Message } from "../generated/protocol";
import type { Dialog, Goal, PastFilter, PastPage, Timeout } from "./model";
import type { Device, Settings } from "./settings";

export type Input =
  | Intent
  | { type: "link"; player: number; news: LinkNews }
  | { type: "timeout"; timeout: Timeout }
  | { type: "downloaded" }
  | { type: "device"; device: Device };

/** What the player asks for. Views post these, and do nothing else. */
export type Intent = Intents[keyof Intents];
export interface Intents {
  page: PageIntent;
  past: PastIntent;
}

type PageIntent =
  | { type: "set"; settings: Partial<Settings> }
  /** `orName` is for a player who has not given one. */
  | { type: "go"; goal: Goal; orName: string }
  /** Where there is a `player`, it is the key of a guest's connection. */
  | { type: "rename"; name: string; player?: number }
  | { type: "look"; look: number; player?: number }
  /** With no name, it takes the request back. */
  | { type: "askDesk"; name: string | null }
  | { type: "password"; password: string }
  | { type: "playHere" }
  | { type: "move"; move: "roll" | "stop"; endsPause?: boolean }
  /** Sends a command and closes the dialog on top, unless it is to `stay`. */
  | { type: "send"; command: Command; stay?: boolean }
  | { type: "start"; youngest: string | null }
  | { type: "addGuest"; name: string; look?: number; claims?: string }
  /** With a `player`, the others at this device stay. */
  | { type: "leave"; player?: number }
  | { type: "putTournamentAway" }
  | { type: "skipTurning" }
  | { type: "tutorial"; action: "begin" | "roll" | "stop" | "next" | "end" }
  | { type: "voyage"; island: number | null; orName: string }
  | { type: "show"; page: "table" | "result" | "review" | "figures" }
  | { type: "replay"; position: number }
  | { type: "open"; dialog: Dialog }
  | { type: "back" };

export type PastIntent =
  /** `orName` is for a player who has not given one. */
  | { type: "past"; page: PastPage; orName: string }
  | { type: "pastFilter"; filter: Partial<PastFilter> }
  | { type: "olderGames" };

export type Greeting = Pick<
  Hello,
  "name" | "token" | "password" | "desk" | "screen" | "look" | "unnamed" | "claim"
>;

export type LinkNews =
  | { kind: "message"; message: Message }
  /** There is no link for now, and the connection keeps trying. `cause` is the server's last error code. */
  | { kind: "offline"; cause: string | null }
  /** The server has closed the connection for good. */
  | { kind: "refused"; cause: string; names?: readonly string[]; taken?: readonly string[] };
