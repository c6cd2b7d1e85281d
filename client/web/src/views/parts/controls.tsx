// The die, with Roll and Stop on either side of it.

import type { ComponentChildren } from "preact";
import { Die } from "../../art/die";
import { Picture, type PictureName } from "../../art/pictures";
import { Shape } from "../../art/pirate";
import * as words from "../../generated/words";
import type { ControlsView, MoveButton } from "../../presenters/game";
import { usePost } from "../post";

/** The faces that flash by while the die tumbles. */
const TUMBLING = [5, 2, 6];

/** A finger is down for a while before it counts as a tap, and what it touches should give way at once. */
function giveWay({ currentTarget }: { currentTarget: Element }): void {
  if (document.documentElement.classList.contains("moving")) {
    currentTarget.animate({ transform: ["scale(0.92)", "none"] }, 220);
  }
}

export function Controls({
  look,
  face,
  isRolling,
  buttons,
  children,
}: ControlsView & { children?: ComponentChildren }) {
  const post = usePost();
  const roll = buttons?.roll.intent;
  return (
    <div class={`controls seat-${look}`}>
      {buttons && <Move label={words.ROLL()} picture="die" look={look} button={buttons.roll} />}
      {/* Keyboards and screen readers have the Roll button. */}
      <div
        class={`die ${isRolling ? "rolling" : ""}`}
        aria-hidden="true"
        onPointerDown={roll ? giveWay : undefined}
        onClick={() => roll && post(roll)}
      >
        <div class="cube">
          {(isRolling ? TUMBLING : [face]).map((shown) => (
            <Die key={shown} face={shown} />
          ))}
        </div>
        <Shape look={look} />
      </div>
      {buttons && <Move label={words.STOP()} picture="hand" look={look} button={buttons.stop} />}
      {children}
    </div>
  );
}

function Move({
  label,
  picture,
  look,
  button,
}: {
  label: string;
  picture: PictureName;
  look: number;
  button: MoveButton;
}) {
  const post = usePost();
  const { intent, isOffered, chance } = button;
  return (
    <button
      type="button"
      class={`button move with-${picture} ${isOffered ? "offered" : ""}`}
      aria-disabled={!intent}
      onPointerDown={intent ? giveWay : undefined}
      onClick={() => intent && post(intent)}
    >
      <Picture name={picture} />
      <span>
        {label}
        {chance && <small> {chance}</small>}
      </span>
      {isOffered && <Shape look={look} />}
    </button>
  );
}
