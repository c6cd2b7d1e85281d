"""Why things happen in a game, and what the coach advises.

The dicts are keyed by the codes of `tesoro_protocol.remarks` and `tesoro_protocol.coach`.
"""

from tesoro_words.language import Sentence

GOAL = Sentence("Have the most real gold when the chest is empty. Six of the 30 coins are hidden fakes!")

MOVE_REMARKS = {
    "share": Sentence("{name} rolls 6: everyone gets a coin from the chest!"),
    "last_share": Sentence("{name} rolls 6 and shares out what is left in the chest."),
    "raid": Sentence("{name} rolls {faces} and raids! {victim} loses {coins} and goes ashore."),
    "empty_raid": Sentence("{name} rolls {faces} and raids, but {victim} has no gold."),
    "ashore": Sentence("{name} rolls {faces}, their own ship, and goes ashore."),
    "plunder": Sentence("{name} rolls {faces}, boards that ship and takes its coin."),
    "stock": Sentence("{name} rolls {faces}: the empty ship gets a coin from the chest."),
    "pay": Sentence("{name} rolls {faces} at sea and pays the empty ship a coin."),
    "idle": Sentence("{name} rolls {faces} at sea, but has no coin to pay the empty ship."),
    "stop": Sentence("{name} stops."),
    "harbour_stop": Sentence("{name} stops and sails ashore."),
    "turn_ends": Sentence("No gold won, so the turn ends."),
}
AFTER_FACE = {
    "choice": Sentence("you may roll again"),
    "turn_ends": Sentence("ends the turn"),
    "game_ends": Sentence("ends the game"),
}
STOP_REMARKS = {
    "stay_ashore": Sentence("If you stop, you stay ashore, where your gold is safe."),
    "sail_ashore": Sentence("If you stop, you sail ashore, where your gold is safe."),
    "stay_at_sea": Sentence("If you stop, you stay on ship {ship} and can still be raided."),
}

ADVICE = {
    "roll": Sentence("Rolling is better."),
    "stop": Sentence("Stopping is better."),
    "either": Sentence("Either is fine."),
    "count": Sentence("{wins} and {costs}."),
    "raid": Sentence("Roll a {faces}, and {victim} loses {coins} to you."),
    "behind": Sentence("You are behind, so the risk is worth it."),
    "way_ashore": Sentence("Only a roll can take you ashore: you need a {faces}."),
    "stranded": Sentence("A {faces} would cost a coin and leave you at sea."),
    "bank": Sentence("It takes {coins} safely ashore."),
    "ends_behind": Sentence("A {faces} would end the game while you are behind."),
    "gift": Sentence("A {faces} would only leave a coin for someone else."),
    "bait": Sentence("Leave the ships' gold as bait: {victim} may sail out for it."),
    "to_sea": Sentence("A {faces} would take you to sea, and put {coins} at risk."),
    "safe_ashore": Sentence("You are ashore, so no roll can cost you a coin."),
    "more_to_lose": Sentence("You have {coins} to lose, and {victim} has fewer to raid."),
    "ahead": Sentence("You are well ahead, so there is no need to take a risk."),
    "last_chance": Sentence("You are behind, and the chest is almost empty. You need gold now."),
    "hold_lead": Sentence("You are ahead, and the chest is almost empty. Take your gold ashore."),
    "long_run": Sentence("It wins more often in the long run."),
}
# These counts are spelt out, because a digit beside the word "face" reads as a face of the die.
FACES_THAT_WIN = {
    "1": Sentence("One face wins gold"),
    "2": Sentence("Two faces win gold"),
    "3": Sentence("Three faces win gold"),
    "4": Sentence("Four faces win gold"),
    "5": Sentence("Five faces win gold"),
    "6": Sentence("All six faces win gold"),
}
FACES_THAT_COST = {
    "0": Sentence("none costs a coin"),
    "1": Sentence("one costs a coin"),
    "2": Sentence("two cost a coin"),
    "3": Sentence("three cost a coin"),
    "4": Sentence("four cost a coin"),
}
OR = Sentence("{others} or {last}")
