// An action as a button. One that cannot be used keeps the keyboard's focus, so it is never `disabled`.

import { Icon } from "../../art/icons";
import { Picture } from "../../art/pictures";
import { Pirate } from "../../art/pirate";
import type { Action } from "../../presenters/actions";
import { usePost } from "../post";

export function Button({ action }: { action: Action }) {
  const post = usePost();
  const { label, intent, name, about, value, icon, picture, look, isOn, isChosen, isMain } = action;
  const asSwitch = isOn === undefined ? {} : ({ role: "switch", "aria-checked": isOn } as const);
  return (
    <button
      type="button"
      class={`button ${isMain ? "main" : ""} ${action.isOffered ? "offered" : ""}`}
      lang={action.lang}
      aria-label={name}
      aria-disabled={!intent}
      aria-pressed={isChosen}
      onClick={() => intent && post(intent)}
      {...asSwitch}
    >
      {icon && <Icon name={icon} />}
      {picture && <Picture name={picture} />}
      {look !== undefined && <Pirate look={look} portrait />}
      <span class="label">
        {label}
        {about && <small> {about}</small>}
      </span>
      {value && <span class="value"> {value}</span>}
      {isOn !== undefined && <span class="switch" />}
      {isChosen && <Icon name="check" />}
    </button>
  );
}

export function IconButton({ action: { label, icon, picture, intent, isOn, isMain } }: { action: Action }) {
  const post = usePost();
  return (
    <button
      type="button"
      class={`button round ${isMain ? "main" : ""}`}
      title={label}
      aria-label={label}
      aria-disabled={!intent}
      aria-pressed={isOn}
      onClick={() => intent && post(intent)}
    >
      {picture ? <Picture name={picture} /> : icon && <Icon name={icon} />}
    </button>
  );
}

export function Buttons({
  actions,
  layout,
}: {
  actions: readonly Action[];
  layout: "list" | "tiles" | "small-tiles" | "row" | "tabs" | "chips";
}) {
  if (!actions.length) return null;
  return (
    <div class={`buttons ${layout}`}>
      {actions.map((action) => (
        <Button key={action.name ?? action.label} action={action} />
      ))}
    </div>
  );
}
