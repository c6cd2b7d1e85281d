// What the desk knows beyond what any page does, and what can be asked for there.

import type { ClassList, Command, Desk, ErrorMessage, NewTournament, ReadList } from "../generated/protocol";
import type { Model } from "../model/model";

// These add to the page's own types, so that model/ need not know of the desk.
declare module "../model/model" {
  interface Model {
    /** Absent on a big screen. */
    desk?: DeskState;
  }
  interface Dialogs {
    desk: DeskDialog;
  }
  interface Effects {
    desk: DeskEffect;
  }
}
declare module "../model/inputs" {
  interface Intents {
    desk: DeskIntent;
  }
}

export interface DeskState {
  /** The server's latest word on everyone and everything. */
  overview: Desk | null;
  /** The next tournament, as chosen so far. */
  plan: Plan;
  list: ListDraft | null;
  /** Every name in the record, once the server has said. */
  recordNames: readonly string[] | null;
  /** True if the record has more names than the server would list. */
  hasMoreNames: boolean;
  /** What the last change to the record came to. */
  recordNews: { games: number } | ErrorMessage | null;
  /** The latest change to a name, until it is done. */
  nameEdit: Command | null;
  isDownloading: boolean;
  /** The first view is a family's, without the teacher's tools. */
  showsTools: boolean;
  /** Whether the help with connecting is open. Null leaves that to what the server has seen. */
  showsHelp: boolean | null;
  /** The server was stopped from here, so its silence is no fault. */
  hasStopped: boolean;
}

export type Plan = {
  [Key in Exclude<keyof NewTournament, "t" | "ref" | "rules">]-?: NonNullable<NewTournament[Key]>;
};
export type ListSource = Omit<ReadList, "t" | "ref">;

/** A class list that has been given to the server to read, and is not in use yet. */
export interface ListDraft {
  source: ListSource;
  understood: ClassList | null;
  /** The `ref` of the latest request about it. */
  ref: number;
  isWaiting: boolean;
  /** What was typed in place of a name, by that name's row and text. */
  edits: Readonly<Record<string, string>>;
  /** Why it could not be read or used. */
  problem: string | null;
}

export type DeskIntent =
  /** Sends the commands, and closes every dialog. */
  | { type: "order"; commands: Command[] }
  | { type: "plan"; plan: Partial<Plan> }
  | { type: "readList"; source: ListSource }
  /** Has the same list read again, in another way. */
  | { type: "rereadList"; choice: ListSource }
  | { type: "editListName"; key: string; text: string }
  | { type: "useList"; names: readonly string[] }
  | { type: "editRecord"; command: Command }
  | { type: "renamePerson"; id: string; name: string }
  | { type: "download" }
  | { type: "showAtDesk"; shown: Partial<Pick<DeskState, "showsTools" | "showsHelp">> }
  | { type: "stopServer" }
  | { type: "openTab"; isBigScreen: boolean }
  | { type: "deskKey"; key: string };

export type DeskDialog =
  /** Someone who is only on the class list or in the record has no `id`. */
  | { kind: "person" | "renamePerson"; name: string; id?: string }
  | { kind: "remove" | "handOver"; id: string }
  | { kind: "deskTable" | "closeTable"; code: string }
  | { kind: "names" | "classList" | "listPreview" | "closeAbandoned" | "stopServer" }
  | { kind: "newTournament" | "tournament" | "finishRound" | "endTournament" }
  | { kind: "record" | "recordNames" | "recordNews" }
  | { kind: "mergeInto" | "forget"; name: string }
  | { kind: "merge"; name: string; into: string; wasRename?: boolean };

export type DeskEffect =
  { type: "download"; url: string } | Extract<DeskIntent, { type: "openTab" | "deskKey" }>;

export function withDesk(model: Model, changes: Partial<DeskState>): Model {
  return model.desk ? { ...model, desk: { ...model.desk, ...changes } } : model;
}
