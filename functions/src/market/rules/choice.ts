import { ok, type Refused, type Result } from "../../core/index.js";
import type { Choice } from "../actions.js";
import { withPlayer, type Market } from "../market.js";
import type { Player } from "../player.js";
import { refuse } from "../refusals.js";
import { compareStages, describeStage, type StageName } from "../stage.js";
import { fillCart } from "./cart.js";
import { elapsedMs } from "./clock.js";
import { giveFeedback } from "./feedback.js";
import { chooseOffer, switchedOff } from "./offer.js";

/** A move counts only in the stage that it names, so one that was held up cannot land in a later round. */
export function wrongMoment(market: Market, meant: { stage: StageName; round: number }): Refused | undefined {
  const stage = { name: meant.stage, round: meant.round };
  const order = compareStages(stage, market.stage);
  if (market.stage.name === "Finished")
    return refuse("too-late", "The game has finished.", { finished: true });
  if (order < 0)
    return refuse("too-late", `This came too late: ${describeStage(stage)} has ended.`, {
      stage: meant.stage,
      round: meant.round,
    });
  if (order > 0)
    return refuse("too-early", `${describeStage(stage)} has not opened yet.`, {
      stage: meant.stage,
      round: meant.round,
    });
  return undefined;
}

function decide(market: Market, player: Player, { type, payload }: Choice): Result<Player> {
  if (player.role === "producer") {
    if (type === "offer") return chooseOffer(player, payload, market.settings);
    if (type === "rebrand" && payload.changedBrand && market.settings.rebranding === false)
      return switchedOff("rebranding", "new identities");
    if (type === "rebrand") return ok({ ...player, changedBrand: payload.changedBrand });
    if (type === "ready") return ok({ ...player, changedBrand: false });
  } else {
    if (type === "cart") return fillCart(player, payload.brandIds, market);
    if (type === "feedback") return giveFeedback(player, payload.items, market);
    if (type === "ready") return ok(player);
  }
  return refuse("not-allowed", `A ${player.role} cannot send "${type}".`, { role: player.role });
}

/** Notes a player's choice, in place of any earlier one. It takes effect when the stage ends. */
export function choose(market: Market, player: Player, choice: Choice, at: number): Result<Market> {
  const decided = wrongMoment(market, choice.payload) ?? decide(market, player, choice);
  if (!decided.ok) return decided;
  const choseAfterMs = elapsedMs(market, at);
  return ok(withPlayer(market, { ...decided.value, choseAfterMs, presence: "present", timeoutsRunning: 0 }));
}
