// The lesson's part of `update`. The page's own model keeps the question, which may come before this does.

import type { Message } from "../generated/protocol";
import { ifOnline, send } from "../model/changes";
import type { Input } from "../model/inputs";
import type { Model } from "../model/model";
import { isDesk, withPuzzles } from "./model";

const VOTE_REFS = { roll: 8001, stop: 8002 };

export function updateLesson(model: Model, input: Input, message: Message | null): Model {
  const { question } = model;
  if (isDesk(model)) {
    // The first question of a kind waits for the solver.
    if (input.type === "send" && input.command.t === "ask")
      return withPuzzles(model, { tapped: input.command.island });
    if (input.type === "voyage" || message?.t === "error") return withPuzzles(model, { tapped: null });
    if (message?.t === "question" && message.id) return { ...model, voyage: null };
  }
  if (!question?.id) return model;
  if (input.type === "showQuestion") return { ...model, question: { ...question, isPutAway: false } };
  if (input.type === "vote") {
    const vote = { t: "vote", id: question.id, choice: input.choice, ref: VOTE_REFS[input.choice] } as const;
    return ifOnline(model, () => send(model, vote));
  }
  // A vote is shown only once the server has counted it.
  const yours = (["roll", "stop"] as const).find(
    (vote) => message?.t === "done" && message.ref === VOTE_REFS[vote],
  );
  return yours ? { ...model, question: { ...question, yours } } : model;
}
