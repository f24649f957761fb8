import type { Client } from "../../client/client.js";
import { resultOf } from "../../client/receipt.js";
import type { TableHandle } from "../../cli/flood/play/movers.js";
import { isSame, required, sumOf, type Random } from "../../functions/src/core/index.js";
import { scenarioSchema } from "../../functions/src/flood/scenario/schema.js";
import { groupRoundSchema } from "../../functions/src/flood/table/views/floodReport.js";
import { playerRoundSchema, type PlayerRound } from "../../functions/src/flood/table/views/playerRound.js";
import type { MemoryStore } from "../../testing/index.js";
import type { Workload } from "../../testing/index.js";

const rates = { dieSides: 6, repairCostFixed: 5, repairCostPerPoint: 3 };
const penalties = { penaltyAreaFlooded: 1, penaltyHouseFlooded: 1, penaltyPerPoint: 1 };
const measure = { cost: 10, pluvialProtection: 1, fluvialProtection: 1, satisfaction: 1 };
const discount = { amounts: [10, 5], unit: "percent", hazards: ["fluvial"], scope: "house" };

/** As small as a scenario can be and still use every kind of rule, since thousands are played. */
const scenario = scenarioSchema.parse({
  id: "faults",
  rounds: 2,
  parameters: {
    pluvial: { ...rates, ...penalties },
    fluvial: { ...rates, ...penalties },
    allowNegativeSatisfaction: false,
    mortgagePercent: 10,
    movePenalty: 1,
    debtPenalty: 1,
  },
  communities: [
    {
      id: "low",
      name: "Low",
      pluvialProtection: 3,
      fluvialProtection: 2,
      taxes: [{ fromInhabitants: 1, tax: 7 }],
    },
  ],
  houses: ["A", "B"].map((code) => ({ code, community: "low", price: 100, rating: 3, availableRound: 1 })),
  measureTypes: [
    { id: "sandbags", name: "Sandbags", ...measure, attachesTo: "house", lasts: "untilUsed" },
    { id: "insurance", name: "Insurance", ...measure, attachesTo: "player", lasts: "oneRound" },
  ],
  welfareTypes: [
    {
      id: "all",
      roundIncome: 60,
      livingCosts: 10,
      initialMoney: 0,
      initialSatisfaction: 2,
      maximumMortgage: 90,
      preferredHouseRating: 3,
    },
  ],
  news: [{ round: 2, title: "Prices fall", effects: [{ discount }] }],
});

/** Each player makes an offer, perhaps for the same house, and the facilitator approves them all at once. */
async function dealHouses(table: TableHandle, players: TableHandle[], random: Random): Promise<void> {
  await table.act("goToStep", { round: 1, step: "buying" });
  await Promise.all(players.map((own) => own.act("buy", { round: 1, house: random.pick(["A", "B"]) })));
  const { requests } = required(await table.view("desk", "current").get(), "desk");
  await Promise.all(requests.map(({ id }) => table.act("approve", { round: 1, request: id })));
}

/** Baskets race the dice, so some count and some come late. A die of 7 is refused, and a second roll corrects. */
async function playRound(
  table: TableHandle,
  players: TableHandle[],
  round: number,
  random: Random,
): Promise<void> {
  const roll = (highest: number): Promise<unknown> =>
    table.roll(round, { pluvial: random.int(1, highest), fluvial: random.int(1, 6) });
  const basket = (): string[] => ["sandbags", "insurance"].filter(() => random.chance(0.6));
  await table.act("goToStep", { round, step: "measures" });
  await Promise.all([
    ...players.map((own) => own.act("buyMeasures", { round, measures: basket() })),
    roll(7),
  ]);
  await Promise.all([roll(6), table.act(round < scenario.rounds ? "nextRound" : "endGame", { round })]);
}

async function seatPlayer(phone: Client, groupId: string, joinCode: string): Promise<TableHandle> {
  const own = phone.floodTable(groupId);
  await resultOf(own.act("join", { code: joinCode }));
  return own;
}

function ledgerViolations(now: PlayerRound, before: PlayerRound | undefined): string[] {
  const balances = (view: PlayerRound): number[] => [
    view.spendableIncome,
    view.personalSatisfaction,
    view.mortgageLeft,
  ];
  const sums = (lines: PlayerRound["lines"]): number[] =>
    (["money", "satisfaction", "mortgage"] as const).map((column) => sumOf(lines, (line) => line[column]));
  const who = `${now.seat} in round ${now.round}`;
  return [
    ...(isSame(sums(now.lines), balances(now)) ? [] : [`the lines of ${who} do not add up`]),
    ...(!before || isSame(sums(now.lines.slice(0, 1)), balances(before)) ? [] : [`${who} lost a balance`]),
  ];
}

function tableViolations(store: MemoryStore, path: string): string[] {
  const read = (collection: string): unknown[] =>
    store.find({ collection: `${path}/${collection}` }).map((doc) => doc.data);
  const players = read("playerRounds").map((data) => playerRoundSchema.parse(data));
  const rounds = read("groupRounds").map((data) => groupRoundSchema.parse(data));
  const previous = ({ seat, round }: PlayerRound): PlayerRound | undefined =>
    players.find((other) => other.seat === seat && other.round === round - 1);
  return [
    ...players.flatMap((player) => ledgerViolations(player, previous(player))),
    ...rounds.flatMap(({ round, report, appliedDice, pluvialFloodIntensity, fluvialFloodIntensity }) => {
      const own = players.filter((player) => player.round === round);
      const houses = own.flatMap(({ house }) => house ?? []);
      const billed = sumOf(own, (player) => player.costPluvialDamage + player.costFluvialDamage);
      const reported = report ? report.costPluvialDamage + report.costFluvialDamage : 0;
      const written = { pluvial: pluvialFloodIntensity, fluvial: fluvialFloodIntensity };
      return [
        ...(new Set(houses).size === houses.length ? [] : [`a house has two owners in round ${round}`]),
        ...(billed === reported ? [] : [`round ${round} reports ${reported}, and billed ${billed}`]),
        ...(isSame(written, appliedDice ?? { pluvial: null, fluvial: null })
          ? []
          : [`round ${round}'s dice wait`]),
      ];
    }),
  ];
}

export const floodWorkload: Workload = {
  name: "flood",
  async play(backend, random) {
    const host = await backend.phone("host");
    const { tables } = await resultOf(
      host.floodWorkshop().act("create", { name: "Faults", scenario, tables: [{}] }),
    );
    const { groupId, joinCode } = required(tables[0], "table");
    const table = host.floodTable(groupId);
    await table.view("members", host.uid).until();
    const players = await Promise.all(
      [1, 2].map(async () => seatPlayer(await backend.phone(), groupId, joinCode)),
    );
    await dealHouses(table, players, random);
    await playRound(table, players, 1, random);
    // The second round adds a sale and the end of the game, which need fewer runs than the races above.
    if (random.chance(0.7)) return;
    if (random.chance(0.5)) await table.act("sell", { round: 2, seat: "t1p1" });
    await playRound(table, players, 2, random);
  },
  violations: (store) =>
    Promise.resolve(
      store.find({ collection: "floodGroups" }).flatMap(({ path }) => tableViolations(store, path)),
    ),
};
