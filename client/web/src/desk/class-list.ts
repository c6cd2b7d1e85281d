// The part of `update` for a class list on its way in. The server reads the list anew after each choice.

import { type Command, MAX_LIST_BYTES, type Message } from "../generated/protocol";
import { send } from "../model/changes";
import type { Model } from "../model/model";
import { preferences } from "../model/settings";
import { type DeskIntent, type ListDraft, withDesk } from "./model";

/** Each request has a `ref` of its own above this, so that only the latest one's answer is shown. */
const FIRST_REF = 1_000_000;

type Request = Extract<DeskIntent, { type: "readList" | "rereadList" | "useList" }>;

export const isAboutList = (message: Message) => "ref" in message && (message.ref ?? 0) > FIRST_REF;

export function askAboutList(model: Model, request: Request): Model {
  const before = model.desk?.list;
  if (request.type === "readList") {
    const { source } = request;
    const ref = before?.ref ?? FIRST_REF;
    const list = { source, understood: null, ref, isWaiting: false, edits: {}, problem: "too_big" };
    const bytes = source.data ?? new TextEncoder().encode(source.text ?? "");
    return bytes.length > MAX_LIST_BYTES ? withDesk(model, { list }) : read(model, list);
  }
  if (!before) return model;
  if (request.type === "useList") {
    const { language } = preferences(model);
    return ask(model, before, { t: "set_names", mode: "list", names: request.names, language });
  }
  return read(model, { ...before, source: { ...before.source, ...request.choice } });
}

const read = (model: Model, list: ListDraft) => ask(model, list, { t: "read_list", ...list.source });

function ask(model: Model, list: ListDraft, command: Command): Model {
  const ref = list.ref + 1;
  return send(withDesk(model, { list: { ...list, ref, isWaiting: true, problem: null } }), {
    ...command,
    ref,
  });
}

export function editListName(model: Model, key: string, text: string): Model {
  const list = model.desk?.list;
  if (!list) return model;
  // An edit may mend a name that the server refused, but not a list that it could not read.
  const problem = list.problem === "bad_name" ? null : list.problem;
  return withDesk(model, { list: { ...list, edits: { ...list.edits, [key]: text }, problem } });
}

export function takeListMessage(model: Model, message: Message): Model {
  const waiting = model.desk?.list;
  if (!waiting?.isWaiting) return model;
  if (message.t === "welcome") return read(model, waiting);
  if (!("ref" in message) || message.ref !== waiting.ref) return model;
  const list = { ...waiting, isWaiting: false };
  if (message.t === "error") {
    return withDesk(model, { list: { ...list, problem: message.reason ?? message.code } });
  }
  // Once the list is in use, the file is dropped with all else that it held.
  if (message.t !== "class_list") return withDesk({ ...model, dialogs: [] }, { list: null });
  const isFirst = !list.understood && model.dialogs.at(-1)?.kind === "classList";
  const shown: Model = isFirst ? { ...model, dialogs: [...model.dialogs, { kind: "listPreview" }] } : model;
  return withDesk(shown, { list: { ...list, understood: message } });
}
