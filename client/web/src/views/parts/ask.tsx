// A text box. Enter confirms, and what cannot be used stays in the box with the reason under it.

import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/icons";
import * as words from "../../generated/words";
import type { Question } from "../../presenters/actions";
import { usePost } from "../post";

/** The limits only keep a huge paste out: the question says what is too long. */
const ATTRIBUTES = {
  name: { maxLength: 100, autocapitalize: "words", enterkeyhint: "go", spellcheck: false },
  code: { maxLength: 100, autocapitalize: "characters", enterkeyhint: "go", spellcheck: false },
  number: { maxLength: 100, inputMode: "numeric" },
  password: { maxLength: 2000, autocapitalize: "off", enterkeyhint: "go", spellcheck: false },
  chat: { maxLength: 2000, enterkeyhint: "send" },
} as const;

export function useAnswer(question: Question | null) {
  const post = usePost();
  const box = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState(question?.problem ?? "");
  /** Posts what was typed, and tells whether it was acceptable. */
  const submit = (): boolean => {
    const answer = question?.read(box.current?.value ?? "") ?? "";
    setProblem(typeof answer === "string" ? answer : "");
    if (typeof answer === "string") return false;
    if (box.current && question?.kind === "chat") box.current.value = "";
    post(answer);
    return true;
  };
  return { box, problem, submit };
}

type Answer = ReturnType<typeof useAnswer>;

export function AnswerBox({ question, answer }: { question: Question; answer: Answer }) {
  const id = useId();
  const isChat = question.kind === "chat";
  const isSecret = question.kind === "password";
  const [isShown, setShown] = useState(false);
  const kind = isSecret && !isShown ? ({ type: "password" } as const) : ({ type: "text" } as const);
  const submitted = (event: Event) => {
    event.preventDefault();
    answer.submit();
  };
  return (
    <form class={`ask ask-${question.kind}`} onSubmit={submitted}>
      <label for={id} class={isChat ? "unseen" : ""}>
        {question.label}
      </label>
      <input
        id={id}
        ref={answer.box}
        defaultValue={question.value}
        placeholder={isChat ? question.label : ""}
        autocomplete="off"
        aria-invalid={!!answer.problem}
        {...ATTRIBUTES[question.kind]}
        {...kind}
      />
      {isSecret && (
        <button
          type="button"
          class="button round"
          aria-label={words.SHOW_TYPED()}
          aria-pressed={isShown}
          onClick={() => setShown(!isShown)}
        >
          <Icon name="eye" />
        </button>
      )}
      <button type="submit" class="button round main" aria-label={question.confirm}>
        <Icon name={isChat ? "next" : "check"} />
      </button>
      <p role="alert">{answer.problem}</p>
    </form>
  );
}

export function Ask({ question }: { question: Question }) {
  return <AnswerBox question={question} answer={useAnswer(question)} />;
}
