import { Icon } from "../../art/icons";
import type { ResultView } from "../../presenters/result";
import { Buttons } from "../parts/button";
import { Invite } from "../parts/invite";
import { Piles } from "../parts/piles";
import { Series } from "../parts/series";
import { Beach } from "../scene/beach";
import { Standing } from "./entry";

const SHORT_HEADING = 26;

export function Result({ heading, piles, notes, check, series, standing, actions, invite }: ResultView) {
  return (
    <>
      <Beach pirates={piles} isChestEmpty />
      <div class="panel">
        <h2 class={heading.length > SHORT_HEADING ? "headline long" : "headline"}>{heading}</h2>
        <Piles piles={piles} />
        {series && <Series {...series} />}
        <p class={`verdict ${check?.isWarning ? "warning" : "small"}`}>
          {check && <Icon name={check.isWarning ? "warning" : "shield"} />} {check?.text} {notes}
        </p>
        {standing && <Standing {...standing} />}
        <Buttons actions={actions} layout="row" />
        {invite && <Invite {...invite} />}
      </div>
    </>
  );
}
