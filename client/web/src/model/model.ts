// All that the page knows, as one value that is replaced and never changed.

import type { DeskEffect, DeskState } from "../desk/model";
import type {
  Command,
  Delta,
  Hello,
  Listing,
  ServerAddress,
  Standing,
  TableState,
} from "../generated/protocol";
import type { Evidence } from "../rules/checking";
import type { Move } from "../rules/game";
import type { Rulings } from "./door";
import type { Dialog, Goal, Timeout } from "./inputs";
import type { LogEntry } from "./log";
import type { Outcome } from "./outcome";
import type { Past, Period } from "./past-games";
import type { Device, Settings } from "./settings";
import type { Followed } from "./tournament";
import type { Tutorial } from "./tutorial";

export interface Model {
  settings: Settings;
  device: Device;
  /** A big screen only watches, and never takes the place of this browser's player. So does the desk. */
  isBigScreen: boolean;
  /** What a big screen or the desk adds to its `hello`. */
  role: Pick<Hello, "desk" | "screen">;
  desk: DeskState | null;

  /** The name to connect with. Until there is one, the page only knocks: see door.ts. */
  name: string | null;
  /** The name to go back to if the server refuses a new one. */
  acceptedName: string | null;
  isNameGiven: boolean;
  /** Whether the player chose the name on this visit, so that there is no doubt who they are. */
  isNameNew: boolean;
  /** The key of the connection that is knocking. */
  knock: number | null;
  password: string | null;
  /** The key of this player's connection. A new key makes a new connection. */
  player: number;
  lastKey: number;
  link: Link;
  id: string | null;
  token: string | null;
  guests: readonly Guest[];
  server: { id: string | null; hasChat: boolean; hasRecord: boolean; addresses: readonly ServerAddress[] };
  rulings: Rulings;
  tournament: Followed | null;
  /** The code of the table where the player last had a seat, until the server says otherwise. */
  seatAt: string | null;
  /** Seats on other servers that have answered at this address. */
  otherSeats: readonly SavedSeat[];

  /** Where the player is going, and whether the server has been asked. */
  goal: (Goal & { isAsked?: boolean }) | null;
  lobby: readonly Listing[];
  table: Table | null;
  tutorial: Tutorial | null;
  /** While the player is looking through the record. */
  past: Past | null;
  /** Today's standings, on a big screen. */
  leaders: readonly Standing[];
  /** The last one is on top. */
  dialogs: readonly Dialog[];
  notice: Notice | null;

  /** When the latest input came, in milliseconds. */
  now: number;
  /** What the latest input asks the page to do. */
  effects: readonly Effect[];
}

export interface Link {
  status: "connecting" | "online" | "offline" | "refused";
  /** An error code, or why the server closed the connection. */
  cause: string | null;
  /** The names that would be let in. */
  names?: readonly string[];
  /** With those that have been taken since the list was first shown. */
  namesShown?: readonly string[];
}

/** Someone else who plays on this device, over a connection of their own. */
export interface Guest {
  player: number;
  name: string;
  id: string | null;
  token: string | null;
  wantsSeat: boolean;
  /** The id of an away seat that they ask the host for, in place of a new one. */
  claims?: string;
}

export interface SavedSeat {
  server: string | null;
  name: string;
  token: string;
  table: string | null;
  guests: readonly { name: string; token: string }[];
}

export interface Table {
  state: TableState;
  /** When the server will move for the player on turn. */
  deadline: number | null;
  log: readonly LogEntry[];
  /** The move that led to `state`, unless it was missed. */
  lastMove: Move | null;
  /** The face that the die lies on, or 0 before the first roll. */
  die: number;
  /** A roll that is told once the die lands, or as soon as anything else comes. */
  rolling: Delta | null;
  /** What this device has asked for, until the server answers. */
  sent: "roll" | "stop" | "start" | null;
  /** The id of the player who was named to start, and so starts a rematch too. */
  youngest: string | null;
  /** True for a moment after a move, so that a double tap is one move. */
  isResting: boolean;
  evidence: Evidence | null;
  outcome: Outcome | null;
  page: "table" | "result" | "review" | "figures";
}

export type Notice =
  | { kind: "error"; code: string; text: string }
  | { kind: "chat"; name: string; text: string }
  | { kind: "sentAway"; reason: string }
  | { kind: "named"; name: string }
  | { kind: "chatOn" | "chatOff" | "locked" | "roundBegun" }
  | { kind: "seatGone" | "notSent" | "watchingInstead" };

export type Effect =
  | DeskEffect
  | { type: "send"; player: number; command: Command }
  /** Starts a timer, in place of any earlier one with that name. */
  | { type: "wait"; ms: number; timeout: Timeout }
  /** Sends a question about the record, with `since` set to the start of this period. */
  | { type: "ask"; command: Command; period: Period }
  | { type: "checkVersion" }
  /** Starts again from what the browser has saved, which another tab may have changed. */
  | { type: "restart" };
