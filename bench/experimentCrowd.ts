import type { Backend } from "../testing/index.js";
import { designIn, seedFile } from "../cli/market/files.js";
import { resultOf, type Client } from "../client/index.js";

/** Does whatever each stage asks, until the market ends. */
async function playSeat(market: ReturnType<Client["market"]>, seat: string): Promise<void> {
  for (let done = ""; ;) {
    const { openStage, nextStage, settings } = await market
      .root()
      .until((root) => JSON.stringify(root.openStage) !== done);
    if (!nextStage) return;
    done = JSON.stringify(openStage);
    const { name, round } = openStage;
    const { task } = await market.view("players", seat).until();
    const brandIds = ((await market.view("listings", round).get())?.listings ?? [])
      .slice(0, 1)
      .map(({ brandId }) => brandId);
    if (task === "offer")
      await market.act("offer", { round, quality: "high", warrant: settings.treatment === "warrants" });
    if (task === "cart") await market.act("cart", { round, brandIds });
    if (task === "feedback")
      await market.act("feedback", { round, items: brandIds.map((brandId) => ({ brandId, rating: 1 })) });
    if (task === "rebrand") await market.act("rebrand", { round, changedBrand: false });
    if (task === "ready")
      await market.act("ready", { round, stage: name === "Results" ? name : "SelectRole" });
  }
}

/** The shipped study, with people who arrive one after another. Those who are left over at the end are let go. */
export async function runExperiment(backend: Backend, people: number): Promise<void> {
  const experiment = (await backend.phone("host")).marketExperiment();
  const { joinCode } = await resultOf(
    experiment.act("create", designIn(seedFile("reputation-and-warrants.json"))),
  );
  const phones: Client[] = [];
  while (phones.length < people) {
    const phone = await backend.phone();
    await resultOf(phone.join(joinCode, { participantId: `person${phones.length}` }));
    phones.push(phone);
  }
  await resultOf(experiment.act("close", {}));
  await Promise.all(
    phones.map(async (phone, i) => {
      const { market } = await experiment
        .view("participants", `person${i}`)
        .until(({ status }) => status !== "waiting");
      if (market) await playSeat(phone.market(market.id), market.seat);
    }),
  );
}
