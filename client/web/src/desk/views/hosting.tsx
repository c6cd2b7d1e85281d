// Whether other devices have reached the server, and what to try if none can.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import * as words from "../../generated/words";
import { Button, Buttons, IconButton } from "../../views/parts/button";
import type { ConnectionHelpView, ReachView } from "../presenters/hosting";

export function Reach({ isReached, text, openHelp }: ReachView) {
  return (
    <div class={`reach ${isReached ? "is-reached" : ""}`}>
      <p role="status">
        <Icon name={isReached ? "check" : "clock"} /> {text}
      </p>
      <Button action={openHelp} />
    </div>
  );
}

export function ConnectionHelp({ steps, addresses, close }: ConnectionHelpView) {
  return (
    <section class="connection-help" aria-live="polite">
      <header>
        <Picture name="parrot" />
        <h2 class="headline">{words.NOBODY_CAN_CONNECT()}</h2>
        <IconButton action={close} />
      </header>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
        {addresses.length > 0 && (
          <li>
            {words.TRY_ANOTHER_ADDRESS()}
            <Buttons actions={addresses} layout="row" />
          </li>
        )}
      </ol>
    </section>
  );
}
