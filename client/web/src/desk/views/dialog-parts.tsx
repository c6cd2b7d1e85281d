// The parts that only the desk's dialogs have.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/icons";
import { MAX_LIST_BYTES } from "../../generated/protocol";
import * as words from "../../generated/words";
import { Buttons } from "../../views/parts/button";
import { usePost } from "../../views/post";
import type { DeskDialogView } from "../presenters/parts";
import { Preview } from "./list-preview";
import { Pickers } from "./pickers";

export function DialogParts({ news, pickers = [], listForm, preview, last }: DeskDialogView) {
  return (
    <>
      {news !== undefined && (
        <p class="news" role="status">
          {news}
        </p>
      )}
      <Pickers pickers={pickers} />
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
