// All that the page knows, as one value that is replaced and never changed.

import type {
  Command,
  Delta,
  DiceCounts,
  Entry,
  Games,
  Hello,
  Listing,
  PastGame,
  Profile,
  Question,
  Result,
  ServerAddress,
  Standing,
  Standings,
  TableState,
  Tournament,
  Tournaments,
} from "../generated/protocol";
import type { OptionName, RuleSet } from "../generated/rows";
import type { StepCode } from "../generated/step-codes";
import type { Evidence, Verdict } from "../rules/checking";
import type { Review } from "../rules/dice";
import type { Move } from "../rules/game";
import type { LogEntry } from "./log";
import type { Device, Settings } from "./settings";

export interface Model {
  settings: Settings;
  device: Device;
  /** A big screen only watches, and never takes the place of this browser's player. So does the desk. */
  isBigScreen: boolean;
  /** What a big screen or the desk adds to its `hello`. */
  role: Pick<Hello, "desk" | "screen">;

  /** The name to connect with. Until there is one, there is only a trial connection: see admission.ts. */
  name: string | null;
  /** The name to go back to if the server refuses a new one. */
  acceptedName: string | null;
  /** Whether the name came from this server. It is then saved with the seat, and not in the settings. */
  isNameGiven: boolean;
  /** Whether the player chose the name on this visit, so that there is no doubt who they are. */
  isNameNew: boolean;
  /** The key of the trial connection. */
  trial: number | null;
  /** While the player asks the desk for a name that is taken, or for their place behind a locked door. */
  request: { number?: number; refusal?: string } | null;
  password: string | null;
  /** How many passwords have been typed since the server last let the player in. */
  passwordTries: number;
  /** The key of this player's connection. A new key makes a new connection. */
  player: number;
  lastKey: number;
  link: Link;
  id: string | null;
  token: string | null;
  guests: readonly Guest[];
  server: { id: string | null; hasChat: boolean; hasRecord: boolean; addresses: readonly ServerAddress[] };
  deskSettings: DeskSettings;
  tournament: FollowedTournament | null;
  /** The code of the table where the player last had a seat, until the server says otherwise. */
  seatAt: string | null;
  /** Seats on other servers that have answered at this address. */
  otherSeats: readonly SavedSeat[];

  /** Where the player is going, and whether the server has been asked. */
  goal: (Goal & { isAsked?: boolean }) | null;
  lobby: readonly Listing[];
  table: Table | null;
  tutorial: Tutorial | null;
  /** While the voyage is open. With no island, it shows the map. */
  voyage: { island: number | null } | null;
  /** What the desk is asking the class. */
  question: (Question & { isPutAway?: boolean }) | null;
  /** What this tab had made of a game's dice before it was loaded again. `commit` is in hex. */
  checked: { commit: string; verdict: Verdict } | null;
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
  /** The names on the class list that others have. */
  taken?: readonly string[];
}

/** Someone else who plays on this device, over a connection of their own. */
export interface Guest {
  player: number;
  name: string;
  id: string | null;
  token: string | null;
  look: number | null;
  /** In the `lobby` they wait to follow the player. Someone who is `leaving` is dropped once they are there. */
  place: "unknown" | "lobby" | "joining" | "table" | "leaving";
  /** The id of an away seat that they ask the host for, in place of a new one. */
  claims?: string;
}

export interface SavedSeat {
  server: string | null;
  name: string;
  isNameGiven: boolean;
  token: string;
  table: string | null;
  guests: readonly { name: string; token: string; look: number | null }[];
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
  /** True from asking to leave until the server answers. */
  isLeaving: boolean;
  /** Another table at which people wait, for a player who waits alone. */
  other?: Listing;
  evidence: Evidence | null;
  outcome: Outcome | null;
  page: "table" | "result" | "review" | "figures";
}

/** It outlives the table's `result`, which a rematch clears. */
export interface Outcome {
  result: Result;
  commit: Uint8Array | null;
  evidence: Evidence | null;
  verdict: Verdict;
  review: Review | null;
  /** For each seat's pile, whether each coin is a fake. */
  backs: boolean[][];
  stage: "lastMove" | "turning" | "told";
  /** How many coins of each pile have been turned. */
  turned: number;
  /** The position that the review's replay shows. */
  replayAt: number;
}

export interface Tutorial {
  step: StepCode;
  /** The step that is reached when the die lands. */
  next: StepCode | null;
  lastMove: Move | null;
  isResting: boolean;
}

export interface FollowedTournament {
  state: Tournament;
  /** Null for an onlooker. */
  you: Entry | null;
  /** When the next round begins by itself. */
  nextAt: number | null;
  /** True once the player has gone to the home screen instead. */
  isPutAway: boolean;
  /** True from a reconnection until the server tells of it again. */
  isInDoubt?: boolean;
}

/** What the desk has decided for the whole server. */
export interface DeskSettings {
  locked: boolean;
  paused: boolean;
  nameMode: string;
  /** The code of a tournament that can be entered. */
  tournament: string | null;
}

export type Period = "today" | "week" | "month" | "all" | "other";

/** `first` and `last` are the days of the `other` period, as 2026-03-04. An empty one sets no limit. */
export interface Dates {
  period: Period;
  first?: string;
  last?: string;
}

export type PastPage =
  | { kind: "standings" | "games" | "tournaments" | "dice" }
  | { kind: "player"; name: string }
  /** `commit` is in hex. The result comes first, then the replay in words, and with `replayAt` in figures. */
  | { kind: "game"; commit: string; listed?: PastGame; isReplay?: boolean; replayAt?: number };

export interface PastFilter extends Dates {
  rules: RuleSet | null;
  programs: boolean;
}

export interface Answers {
  standings?: Standings;
  games?: Games;
  tournaments?: Tournaments;
  profile?: Profile;
  dice?: DiceCounts;
  game?: { review: Review | null; verdict: Verdict };
  refusal?: string;
}

export interface Past extends PastFilter {
  page: PastPage;
  /** Where Back leads, the nearest last. */
  behind: readonly { page: PastPage; answers: Answers }[];
  /** The commit of the game that the player has just come back from. */
  cameFrom?: string;
  answers: Answers;
  ref: number;
}

export type Goal =
  | { kind: "bots" }
  | { kind: "challenge"; island: number }
  | { kind: "create"; isPrivate: boolean }
  /** `hasLooked` once the player has found that a seat under their name is someone else's. */
  | { kind: "join"; code: string | null; hasLooked?: boolean }
  /** `claim` is the id of a seat to ask for on arrival. With `isLooking`, it is to see if one is theirs. */
  | { kind: "watch"; code: string; claim?: string; isLooking?: boolean };

/** The desk's bundle adds a member to this, to `Effects` and to `Intents`: see desk/model.ts. */
export interface Dialogs {
  page: PageDialog;
}
export type Dialog = Dialogs[keyof Dialogs];

type PageDialog =
  | { kind: "withdraw" | "askDesk" | "coach" | "gameLink" }
  /** The player on turn has tried this move during a pause. */
  | { kind: "endPause"; move: "roll" | "stop" }
  /** For a new guest, with the pirate chosen so far, or for the guest with the key `player`. */
  | { kind: "guest"; look?: number; player?: number }
  | { kind: "pickName"; names: readonly string[] }
  | { kind: "menu" | "help" | "log" | "invite" | "name" | "tables" | "leave" | "language" }
  | { kind: "options" | "bots" | "youngest" | "kick" | "reseat" }
  | { kind: "code"; to: "join" | "watch" }
  | { kind: "option"; name: OptionName }
  /** The player has followed a link to another table while they have a game here. */
  | { kind: "elsewhere"; goal: Goal };

export type Timeout =
  | "askAgain"
  | "askLeaders"
  | "tryAgain"
  | "tournamentOverdue"
  | "dieLanded"
  | "rested"
  | "turnCoins"
  | "noticeRead"
  | "tutorialDieLanded"
  | "tutorialRested";

export type Notice =
  | { kind: "error"; code: string; text: string }
  | { kind: "chat"; name: string; text: string }
  | { kind: "sentAway"; reason: string }
  | { kind: "named"; name: string }
  | { kind: "chatOn" | "chatOff" | "locked" | "roundBegun" }
  | { kind: "seatGone" | "claimRefused" | "notSent" | "watchingInstead" };

export interface Effects {
  page: PageEffect;
}
export type Effect = Effects[keyof Effects];

type PageEffect =
  | { type: "send"; player: number; command: Command }
  /** Starts a timer, in place of any earlier one with that name. */
  | { type: "wait"; ms: number; timeout: Timeout }
  /** Sends a question about the record, with `since` and `until` set by these dates. */
  | { type: "ask"; command: Command; dates: Dates }
  | { type: "checkVersion" }
  /** Starts again from what the browser has saved, which another tab may have changed. */
  | { type: "restart" };
