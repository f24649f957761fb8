import { required } from "../../../functions/src/core/index.js";
import type { OfferView } from "../../../functions/src/football/club/views/schemas.js";
import type { WorldView } from "../../../functions/src/football/world/viewSchemas.js";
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

/** Runs the open window to its deadline. The chairman sells one player, to the first NPC club that bids. */
export async function playWindow(
  world: WorldDriver,
  chairman: Chairman,
  progress: Progress,
): Promise<OfferView | undefined> {
  const { weeksLeft } = (await world.read()).window;
  progress.start("Football: a transfer window", weeksLeft);
  let sale: OfferView | undefined;
  for (let week = 1; week <= weeksLeft; week++) {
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
