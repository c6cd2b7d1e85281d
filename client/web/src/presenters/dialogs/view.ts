import type { PictureName } from "../../art/pictures";
import type { Action, Question } from "../actions";
import type { FaceView } from "../guide";
import type { InviteView } from "../invite";
import type { LogView } from "../log";
import type { PiratesView } from "../pirates";

/** A dialog shows whichever of these parts it has. */
export interface DialogView {
  title: string;
  isWide?: boolean;
  /** Beside the title: a picture, or a pirate. */
  picture?: PictureName;
  look?: number;
  text?: string;
  /** In large figures, to be read from across a room. */
  number?: number;
  question?: Question;
  pirates?: PiratesView;
  link?: { address: string; qr: string };
  actions?: Action[];
  /** Buttons that a search box narrows down, once there are many. */
  searchable?: Action[];
  invite?: InviteView;
  log?: LogView;
  help?: HelpView;
  hasCredits?: boolean;
  /** It has to be answered, as nothing works behind it. */
  isForced?: boolean;
}

export interface HelpView {
  /** What each face would do now, during a game. */
  guide: FaceView[];
  rolls: { picture: PictureName; kind: string; effect: string }[];
  choice: string;
  keys: [keys: string, action: string][];
}
