// Rows of buttons, of which one in each row is chosen.

import { Buttons } from "../../views/parts/button";
import type { Picker } from "../presenters/parts";

export function Pickers({ pickers }: { pickers: readonly Picker[] }) {
  return (
    <>
      {pickers.map(({ label, options }) => (
        <fieldset key={label} class="picker">
          <legend>{label}</legend>
          <Buttons actions={options} layout="row" />
        </fieldset>
      ))}
    </>
  );
}
