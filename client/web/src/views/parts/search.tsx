// A long list of names, and the box that narrows it down.

import { useState } from "preact/hooks";
import * as words from "../../generated/words";
import type { Action } from "../../presenters/actions";
import { Buttons } from "./button";

/** Up to this many, the eye is quicker than typing. */
export const MANY = 36;

const plain = (text: string) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/** Case and accents do not matter. */
export const matching = (typed: string) => (name: string) => plain(name).includes(plain(typed).trim());

export function SearchBox({ typed, onType }: { typed: string; onType(typed: string): void }) {
  return (
    <input
      class="search"
      type="search"
      aria-label={words.FIND_NAME()}
      placeholder={words.FIND_NAME()}
      value={typed}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

export function Searchable({ actions }: { actions: readonly Action[] }) {
  const [typed, setTyped] = useState("");
  const isFound = matching(typed);
  return (
    <div class="searchable">
      {(actions.length > MANY || typed) && <SearchBox typed={typed} onType={setTyped} />}
      <Buttons actions={actions.filter(({ label }) => isFound(label))} layout="row" />
    </div>
  );
}
