import { required } from "../../../functions/src/core/index.js";
import type { OfferView, WorldView } from "../../../functions/src/football/index.js";
import type { Progress } from "../../output/progress.js";
import type { Chairman, WorldDriver } from "../driver.js";

/** Accepts the best offer that goes through, if there is one. */
async function sellSomeone({ phone, clubId }: Chairman): Promise<OfferView | undefined> {
  const open = await phone
    .views("offers", {
      where: [
        ["seat", "==", clubId],
        ["status", "==", "open"],
      ],
    })
    .get();
  for (const { data: offer } of open.toSorted((a, b) => b.data.amount - a.data.amount)) {
    if ((await phone.act("accept", { offerId: offer.id })).status === "applied") return offer;
  }
  return undefined;
}

/** Weeks that make a table worth looking at. */
const FEWEST_WEEKS = 4;

/** Runs the open window until the chairman has sold a player, to the first NPC club that bids, or to its deadline. */
export async function playWindow(
  world: WorldDriver,
  chairman: Chairman,
  progress: Progress,
): Promise<OfferView | undefined> {
  const { weeksLeft } = (await world.read()).window;
  progress.start("Football: matches and transfers", weeksLeft);
  let sale: OfferView | undefined;
  for (let week = 1; week <= weeksLeft && (!sale || week <= FEWEST_WEEKS); week++) {
    if (week > 1) await world.advance("week");
    sale ??= await sellSomeone(chairman);
    progress.step();
  }
  return sale;
}

export async function goToNextWindow(
  world: WorldDriver,
  weeksPerSeason: number,
  progress: Progress,
): Promise<WorldView> {
  const { date, window } = await world.read();
  const weeks =
    (required(window.nextOpensInWeek, "next window") - date.week + weeksPerSeason) % weeksPerSeason;
  progress.start("Football: on to the next window", 1);
  return world.advance("week", weeks).finally(() => progress.step());
}
