import { Icon } from "../../art/icons";
import type { Banner } from "../../presenters/banners";
import { Buttons } from "./button";
import { Countdown } from "./countdown";

const PLACES = ["scene", "story", "guide", "controls"] as const;

export function Banners({ banners }: { banners: readonly Banner[] }) {
  return (
    <div class="banners">
      {PLACES.map((place) => (
        <div key={place} class={`over over-${place}`} aria-live="polite">
          {banners
            .filter(({ over = "scene" }) => over === place)
            .map(({ key, text, deadline, actions = [] }) => (
              <div key={key} class={`banner about-${key}`}>
                {key.includes("pause") && <Icon name="pause" />}
                {/* The log's own live region reads chat out. */}
                <p aria-hidden={key === "chat"}>
                  {text} {typeof deadline === "number" && <Countdown deadline={deadline} />}
                </p>
                <Buttons actions={actions} layout="row" />
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}
