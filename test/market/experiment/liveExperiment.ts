import { parse } from "csv-parse/sync";
import { readFileSync } from "node:fs";
import type { z } from "zod";
import { packageFile } from "../../../cli/packageFiles.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { marketExperiment, marketGame, readStudy } from "../../../functions/src/market/index.js";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { datasetFiles } from "../../../reports/index.js";
import { datasetOfStudy } from "../../../reports/market/index.js";
import { wordingIn } from "../../../cli/wording.js";
import { MemoryBackend, type Backend } from "../../../testing/index.js";
import type { Client } from "../../../client/client.js";
import { resultOf } from "../../../client/receipt.js";
import type { designSchema } from "../../../functions/src/market/experiment/designChecks.js";
import { readerOn } from "../../support/reader.js";

export type Plan = Partial<z.input<typeof designSchema>>;

const TREATMENTS = [
  { name: "reputation", settings: { treatment: "reputation" } },
  { name: "warrants", settings: { treatment: "warrants" } },
] as const;

export async function experimentOn<B extends Backend>(backend: B, plan: Plan = {}) {
  const hostPhone = await backend.phone("host");
  const host = hostPhone.marketExperiment();
  const design = { name: "Study", settings: { rounds: 1 }, treatments: [...TREATMENTS], ...plan };
  const codes = await resultOf(host.act("create", design));
  const phones = new Map<string, Client>();
  const person = async (id: string) => (await host.view("participants", id).get())!;
  return {
    ...{ backend, hostPhone, host, phones, person, ...codes },
    lobby: (id: string) => phones.get(id)!.marketExperiment(host.id),
    market: async (id: string) => phones.get(id)!.market((await person(id)).market!.id),
    monitor: async () => (await host.view("monitor", "current").get())!,
    people: async () => (await host.views("participants").get()).map(({ data }) => data),
    markets: async () =>
      (await host.views("markets").get()).map(({ data }) => data).sort((a, b) => a.group - b.group),
    /** They all follow the link at once. An id that was seen before uses the same phone. */
    async arrive(...ids: string[]) {
      for (const id of ids) if (!phones.has(id)) phones.set(id, await backend.phone());
      return Promise.all(
        ids.map((participantId) => phones.get(participantId)!.join(codes.joinCode, { participantId })),
      );
    },
  };
}

export async function liveExperiment(plan: Plan = {}, backend = new MemoryBackend()) {
  const study = await experimentOn(backend, plan);
  return {
    ...study,
    arrive: (...ids: string[]) => study.arrive(...ids).finally(() => backend.idle()),
    wait: (seconds: number) => backend.fire("sweepMarket", backend.now() + seconds * 1000),
    statuses: async () => (await study.people()).map(({ status }) => status),
  };
}

export type LiveExperiment = Awaited<ReturnType<typeof liveExperiment>>;

export const crowd = (size: number) => Array.from({ length: size }, (_, i) => `person${i + 1}`);

/** Does what the open stage asks, as an app would from the views alone. Every other producer cheats. */
async function takeTurn(study: LiveExperiment, id: string) {
  const { number, market: place } = await study.person(id);
  const market = await study.market(id);
  const { openStage, settings } = (await market.root().get())!;
  const { round } = openStage;
  const me = (await market.view("players", place!.seat).get())!;
  const warrant = settings.treatment === "warrants";
  if (me.hasActed) return;
  if (me.task === "ready") await market.act("ready", { round, stage: round ? "Results" : "SelectRole" });
  if (me.task === "offer") {
    const quality = number % 2 ? "high" : "low";
    const isClaimed = quality === "high" || settings.hiddenQuality !== false;
    await market.act("offer", { round, quality, warrant: warrant && isClaimed });
  }
  if (me.task === "rebrand") await market.act("rebrand", { round, changedBrand: number % 2 === 0 });
  const own = await market.view("consumerRounds", `${round}_${me.seat}`).get();
  if (me.task === "cart") {
    const listings = own!.listings ?? (await market.view("listings", round).get())!.listings;
    await market.act("cart", { round, brandIds: [listings[number % listings.length]!.brandId] });
  }
  if (me.task === "feedback") {
    const rating = settings.ratings === false ? null : (-1 as const);
    const items = own!.purchases.map(({ brandId, warrant }) => ({ brandId, rating, challenge: warrant }));
    await market.act("feedback", { round, items });
  }
}

export async function playStages(study: LiveExperiment, ids: string[], stages: number) {
  for (let stage = 0; stage < stages; stage++) {
    await Promise.all(ids.map((id) => takeTurn(study, id)));
    await study.backend.idle();
  }
}

export async function playToTheEnd(study: LiveExperiment, ids: string[]) {
  for (let stage = 0; (await study.statuses()).includes("playing"); stage++) {
    if (stage > 100) throw new Error("The markets do not end");
    await playStages(study, ids, 1);
  }
}

export const textsOf = async (study, id: string) =>
  study
    .lobby(id)
    .view("texts", (await study.person(id)).textsId)
    .get();

export const rowsOf = (csv: string): any[] => parse(csv, { columns: true });

export function shippedStudy(name: string) {
  const { game, ...design } = JSON.parse(readFileSync(packageFile("seed", "market", `${name}.json`), "utf8"));
  return design;
}

const shipped = shippedStudy("whole-study");
/** The shipped study with every step, for two people and one round. */
export const WHOLE_STUDY = {
  ...shipped,
  settings: { ...shipped.settings, rounds: 1 },
  group: { producers: 1, consumers: 1 },
  pay: { showUpFee: 2.5, perPoint: 0.02, perPointByRole: { consumer: 0.08 }, maxBonus: 0.9, budget: 1200 },
  lobby: { ...shipped.lobby, minPeople: 2 },
};
export const RIGHT_ANSWERS = { advert: "No", value: 16 };

/** From the consent form of WHOLE_STUDY to its quiz. */
export async function readUpToQuiz(lobby) {
  await resultOf(lobby.act("consent", { agree: true }));
  for (const page of [0, 1]) await resultOf(lobby.act("readPage", { page }));
}

export async function walkToGame(study, ...ids: string[]) {
  for (const id of ids) {
    await readUpToQuiz(study.lobby(id));
    await resultOf(study.lobby(id).act("answerQuiz", { answers: RIGHT_ANSWERS }));
  }
  await study.backend.idle();
}

/** The text of each exported file, by name. */
export async function exportOf(
  { store }: MemoryBackend,
  id: string,
  games = [],
): Promise<Record<string, string>> {
  const { sheets, files } = datasetOfStudy(await readStudy(readerOn(store, games), id), wordingIn("en"));
  return datasetFiles(sheets, files);
}

/** The audit of every experiment and market. */
export async function auditAll({ store }: MemoryBackend, games = [marketExperiment, marketGame]) {
  const audits = games.flatMap((one: any) =>
    store
      .find({ collection: one.contract.collection })
      .map(({ path }) => auditUnit(store, unitOf(one), path)),
  );
  return Promise.all(audits);
}

/** What the log does not explain, or explains only by older rules, and what the handlers complained of. */
export async function flawsIn(backend: MemoryBackend) {
  await backend.idle();
  const audits = await auditAll(backend);
  return [...audits.filter(({ difference, olderRules }) => difference ?? olderRules), ...backend.logs];
}
