// A class list's grid, and beside it the class, whose names can be typed over.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/icons";
import { Pirate } from "../../art/pirate";
import { MAX_PLAYERS } from "../../generated/protocol";
import * as words from "../../generated/words";
import { usePost } from "../../views/post";
import type { ListName, ListPreview } from "../presenters/parts";
import { Pickers } from "./pickers";

export function Preview({ status, columns, rows, pickers, count, names }: ListPreview) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The main button has the focus, so that Enter takes a right guess.
    requestAnimationFrame(() =>
      element.current?.closest("dialog")?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true }),
    );
  }, []);
  return (
    <>
      <p class={`list-status is-${status.tone}`} role="status">
        <Icon name={status.tone === "sure" ? "check" : "warning"} />
        {status.text}
      </p>
      <div class="preview" ref={element}>
        <section>
          <h3>{words.YOUR_LIST()}</h3>
          <p class="hint">{words.HOW_TO_CHOOSE()}</p>
          <Grid columns={columns} rows={rows} />
          <Pickers pickers={pickers} />
        </section>
        <section>
          <h3>{count}</h3>
          <p class="hint">{words.HOW_TO_EDIT()}</p>
          <ol class="list-names">
            {names.map((name, index) => (
              <Name key={name.key} name={name} seat={index % MAX_PLAYERS} />
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}

/** Makes a line of buttons one stop for Tab, within which the arrow keys move. */
function useArrows(selector: string, length: number, back: string, on: string) {
  const [current, setCurrent] = useState(0);
  return (index: number) => ({
    tabIndex: index === Math.min(current, length - 1) ? 0 : -1,
    onFocus: () => setCurrent(index),
    onKeyDown: (event: KeyboardEvent) => {
      const next = { [back]: index - 1, [on]: index + 1, Home: 0, End: length - 1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      (event.target as Element).closest("table")?.querySelectorAll<HTMLElement>(selector)[next]?.focus();
    },
  });
}

function Grid({ columns, rows }: Pick<ListPreview, "columns" | "rows">) {
  const post = usePost();
  const frame = useRef<HTMLDivElement>(null);
  const columnKeys = useArrows("thead button", columns.length, "ArrowLeft", "ArrowRight");
  const rowKeys = useArrows("tbody button", rows.length, "ArrowUp", "ArrowDown");
  useLayoutEffect(() => {
    const reveal = () =>
      frame.current?.querySelector(".used")?.scrollIntoView({ block: "nearest", inline: "center" });
    requestAnimationFrame(reveal);
  }, []);
  return (
    <div class="list-grid" ref={frame}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ label, name, isChosen, isUsed, place, intent }, x) => (
              <th key={x} scope="col" class={isUsed ? "used" : ""}>
                <button
                  type="button"
                  aria-label={name}
                  aria-pressed={isChosen}
                  onClick={() => intent && post(intent)}
                  {...columnKeys(x)}
                >
                  <span class="tick" data-place={place}>
                    {isChosen && !place && <Icon name="check" />}
                  </span>
                  {label}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, name, cells, isChosen, intent }, y) => (
            // A click on the row's button, also by a key, comes here too.
            <tr key={label} class={isChosen ? "" : "skipped"} onClick={() => intent && post(intent)}>
              <th scope="row">
                <button type="button" aria-label={name} aria-pressed={isChosen} {...rowKeys(y)}>
                  <span class="tick">{isChosen && <Icon name="check" />}</span>
                </button>
              </th>
              {cells.map((cell, x) => (
                <td key={x} class={columns[x]?.isUsed ? "used" : ""} dir="auto" translate={false}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Name({ name: { key, label, text, note, isWrong }, seat }: { name: ListName; seat: number }) {
  const post = usePost();
  const noteId = useId();
  return (
    <li class={text.trim() ? "" : "emptied"}>
      <Pirate look={seat} portrait />
      <input
        value={text}
        dir="auto"
        aria-label={label}
        aria-invalid={isWrong}
        aria-describedby={noteId}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => post({ type: "editListName", key, text: currentTarget.value })}
      />
      <small id={noteId}>{note}</small>
    </li>
  );
}
