// What counts as a name, a chat line or a table's code. The server has the last word on each.

import { CODE_LENGTH, MAX_CHAT, MAX_NAME } from "../generated/protocol";

const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;
const OUTER_SPACE = /^\p{White_Space}+|\p{White_Space}+$/gu;
const VISIBLE = /[^\p{M}\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

function tidy(typed: string, limit: number): string | null {
  const text = typed.normalize("NFC").replace(OUTER_SPACE, "");
  return [...text].length <= limit && !FORBIDDEN.test(text) && VISIBLE.test(text) ? text : null;
}

export const tidyName = (typed: string) => tidy(typed, MAX_NAME);
export const tidyChat = (typed: string) => tidy(typed, MAX_CHAT);

export const isSameName = (name: string, other: string | null) => name.toLowerCase() === other?.toLowerCase();

export function tidyCode(typed: string): string | null {
  const code = typed.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z]+$/.test(code) ? code : null;
}
