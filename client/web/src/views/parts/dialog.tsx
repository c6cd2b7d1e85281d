import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import * as words from "../../generated/words";
import type { DialogView } from "../../presenters/dialogs/view";
import { usePost } from "../post";
import { Ask } from "./ask";
import { Buttons, IconButton } from "./button";
import { Help } from "./help";
import { Invite } from "./invite";
import { Log } from "./log";
import { PiratePicker } from "./pirate-picker";
import { Searchable } from "./search";

export function Dialog({ dialog, children }: { dialog: DialogView; children?: ComponentChildren }) {
  const post = usePost();
  const element = useRef<HTMLDialogElement>(null);
  const { title, text, question, actions, searchable, invite, log, help, hasCredits, isForced } = dialog;
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    shown?.querySelector<HTMLElement>(".buttons button, input")?.focus();
    return () => shown?.close();
  }, []);

  const dismiss = (event: Event) => {
    event.preventDefault();
    if (!isForced) post({ type: "back" });
  };
  // A browser may close a dialog on a second Escape without asking, but only the model may.
  const reopen = () => element.current?.isConnected && element.current.showModal();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does.
    <dialog
      ref={element}
      class={dialog.isWide ? "wide" : undefined}
      aria-label={title}
      onCancel={dismiss}
      onClose={reopen}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      // A drag that ends outside counts as a click on the backdrop too, as when text is selected.
      onClick={(event) =>
        event.target === element.current && pressed.current === event.target && dismiss(event)
      }
    >
      <header>
        {dialog.picture && <Picture name={dialog.picture} />}
        {dialog.look !== undefined && <Pirate look={dialog.look} portrait />}
        <h2>{title}</h2>
        {!isForced && (
          <IconButton action={{ label: words.CLOSE(), icon: "close", intent: { type: "back" } }} />
        )}
      </header>
      <div class="contents" tabIndex={help && 0}>
        {text && <p>{text}</p>}
        {dialog.number !== undefined && (
          <b class="code number" aria-hidden="true">
            {dialog.number}
          </b>
        )}
        {actions && <Buttons actions={actions} layout="list" />}
        {children}
        {searchable && dialog.pirates && <PiratePicker {...dialog.pirates} />}
        {searchable && <Searchable actions={searchable} />}
        {question && <Ask question={question} />}
        {!searchable && dialog.pirates && <PiratePicker {...dialog.pirates} />}
        {dialog.link && (
          <div class="invite">
            <img src={dialog.link.qr} alt={words.QR_CODE()} />
            <p class="address">{dialog.link.address}</p>
          </div>
        )}
        {invite && <Invite {...invite} />}
        {invite && (
          <a class="button" href={invite.screen} target="_blank" rel="noopener">
            <Icon name="eye" /> {words.BIG_SCREEN()}
          </a>
        )}
        {log && <Log {...log} />}
        {help && <Help {...help} />}
        {hasCredits && <Credits />}
      </div>
    </dialog>
  );
}

function Credits() {
  return (
    <p class="small">
      {words.CREDIT()}{" "}
      <a href="licences.txt" target="_blank" rel="noopener">
        {words.LICENCES()}
      </a>
    </p>
  );
}
