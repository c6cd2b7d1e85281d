// The parts that only the desk's dialogs have.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/icons";
import { Pirate } from "../../art/pirate";
import { MAX_LIST_BYTES, MAX_PLAYERS } from "../../generated/protocol";
import * as words from "../../generated/words";
import { Buttons } from "../../views/parts/button";
import { usePost } from "../../views/post";
import type { DeskDialogView } from "../presenters/parts";

export function DialogParts({ news, pickers = [], listForm, preview, last }: DeskDialogView) {
  return (
    <>
      {news !== undefined && (
        <p class="news" role="status">
          {news}
        </p>
      )}
      {pickers.map(({ label, options }) => (
        <fieldset key={label} class="picker">
          <legend>{label}</legend>
          <Buttons actions={options} layout="row" />
        </fieldset>
      ))}
      {listForm && <ListForm {...listForm} />}
      {preview && <Preview {...preview} />}
      {last && <Buttons actions={last} layout="row" />}
    </>
  );
}

function ListForm({ text, problem }: NonNullable<DeskDialogView["listForm"]>) {
  const post = usePost();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isUnreadable, setUnreadable] = useState(false);
  useLayoutEffect(() => void requestAnimationFrame(() => box.current?.focus()), []);

  const submitted = (event: Event) => {
    event.preventDefault();
    setUnreadable(false);
    post({ type: "readList", source: { text: box.current?.value ?? "" } });
  };
  const upload = async (file: File | undefined) => {
    if (!file) return;
    // One byte too many is enough to tell that a file is too big.
    const bytes = await file
      .slice(0, MAX_LIST_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    setUnreadable(!bytes);
    if (bytes) post({ type: "readList", source: { data: new Uint8Array(bytes) } });
  };
  const chosen = async (input: HTMLInputElement) => {
    await upload(input.files?.[0]);
    input.value = "";
  };
  const dropped = (event: DragEvent) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void upload(event.dataTransfer.files[0]);
  };
  return (
    <form class="list-form" onSubmit={submitted} onDrop={dropped}>
      <label for={id}>{words.PASTE_LIST()}</label>
      <textarea id={id} ref={box} rows={9} spellcheck={false} defaultValue={text} aria-invalid={!!problem} />
      <p role="alert">{isUnreadable ? words.CANNOT_OPEN_FILE() : problem}</p>
      <div class="buttons row">
        <label class="button">
          <Icon name="plus" />
          {words.CHOOSE_FILE()}
          <input class="unseen" type="file" onChange={({ currentTarget }) => chosen(currentTarget)} />
        </label>
        <button type="submit" class="button main">
          {words.READ_LIST()}
          <Icon name="next" />
        </button>
      </div>
    </form>
  );
}

function Preview({ names, notes }: NonNullable<DeskDialogView["preview"]>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="preview" tabIndex={0} aria-label={words.CLASS_LIST()}>
      <ol>
        {names.map((name, index) => (
          <li key={name}>
            <Pirate seat={index % MAX_PLAYERS} portrait />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      <ul class="small">
        {notes.map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
