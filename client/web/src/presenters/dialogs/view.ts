import type { PictureName } from "../../art/pictures";
import type { Action, Question } from "../actions";
import type { FaceView } from "../guide";
import type { InviteView } from "../invite";
import type { LogView } from "../log";

/** A dialog shows whichever of these parts it has. */
export interface DialogView {
  title: string;
  isWide?: boolean;
  /** Beside the title: a picture, or this seat's pirate. */
  picture?: PictureName;
  seat?: number;
  text?: string;
  question?: Question;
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
