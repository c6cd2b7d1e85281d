// The choice of rules where a game begins.

import { RULE_SETS, RULES, type RuleSet } from "../generated/rows";
import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Action } from "./actions";
import { capitalised, ruleSet } from "./terms";

export function ruleSetActions(chosen: string, choose: (rules: RuleSet) => Intent): Action[] {
  return RULE_SETS.map((rules) => {
    const sails = RULES[rules].stopping_sails_ashore;
    return {
      label: capitalised(ruleSet(rules)),
      about: sails ? words.STOP_AND_SAIL() : words.STOP_AND_STAY(),
      picture: sails ? "shore" : "boat",
      isChosen: rules === chosen,
      intent: choose(rules),
    };
  });
}
