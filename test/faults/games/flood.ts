import { resultOf, type Client, type FloodGroupContract, type View } from "../../../client/common.js";
import { isSame, required, sumOf, type Data, type Random } from "../../../functions/src/core/index.js";
import { floodGroupContract, floodScenarioContract } from "../../../functions/src/flood/index.js";
import type { FaultyBackend, WatchedStore, Workload } from "../../../testing/index.js";

type Table = ReturnType<Client["floodTable"]>;
type PlayerRound = View<FloodGroupContract, "playerRounds">;

const { views } = floodGroupContract;

const rates = { dieSides: 6, repairCostFixed: 5, repairCostPerPoint: 3 };
const penalties = { penaltyAreaFlooded: 1, penaltyHouseFlooded: 1, penaltyPerPoint: 1 };
const measure = { cost: 10, pluvialProtection: 1, fluvialProtection: 1, satisfaction: 1 };
const discount = { amounts: [10, 5], unit: "percent", hazards: ["fluvial"], scope: "house" };

/** As small as a scenario can be and still use every kind of rule, since thousands are played. */
const scenario = floodScenarioContract.root.schema.shape.scenario.parse({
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
  questions: [{ id: "risk", text: "Risk?", type: "number" }],
});

const deskOf = async (table: Table) => required(await table.view("desk", "current").get(), "desk");

/** The facilitator decides on all that waits at once. */
async function decide(table: Table, round: number, random: Random): Promise<void> {
  const { requests } = await deskOf(table);
  await Promise.all(
    requests.map(({ id }) => table.act(random.chance(0.8) ? "approve" : "reject", { round, request: id })),
  );
}

/** Each player makes an offer, perhaps for the same house, and may take it back. */
async function dealHouses(table: Table, players: Table[], random: Random): Promise<void> {
  await table.act("goToStep", { round: 1, step: "buying" });
  await Promise.all(
    players.map(async (own) => {
      await own.act("buy", { round: 1, house: random.pick(["A", "B"]) });
      if (random.chance(0.15)) await own.act("withdraw", { round: 1, move: "purchase" });
    }),
  );
  await decide(table, 1, random);
}

async function sellHouses(table: Table, players: Table[], random: Random): Promise<void> {
  await table.act("goToStep", { round: 2, step: "selling" });
  await Promise.all(
    random.shuffle(players).map((own, i) => own.act(i === 0 ? "sell" : "stay", { round: 2 })),
  );
  await decide(table, 2, random);
}

/**
 * Baskets and answers race the dice, so some count and some are left waiting at the close. A die of 7 is
 * refused, and a second roll corrects.
 */
async function playRound(table: Table, players: Table[], round: number, random: Random): Promise<void> {
  const roll = (highest: number): Promise<unknown> =>
    table.roll(round, { pluvial: random.int(1, highest), fluvial: random.int(1, 6) });
  const moves = [
    (own: Table) => own.act("answer", { round, answers: [{ question: "risk", value: random.int(1, 5) }] }),
    (own: Table) => own.act("ready", { round, step: "news" }),
  ];
  const basket = (): string[] => ["sandbags", "insurance"].filter(() => random.chance(0.6));
  await table.act("goToStep", { round, step: random.pick(["measures", "measures", "survey"]) });
  await Promise.all([
    ...players.map((own) => own.act("buyMeasures", { round, measures: basket() })),
    roll(7),
    random.pick(moves)(random.pick(players)),
  ]);
  await Promise.all([roll(6), table.act(round < scenario.rounds ? "nextRound" : "endGame", { round })]);
}

interface Room {
  readonly backend: FaultyBackend;
  readonly host: Client;
  readonly workshop: ReturnType<Client["floodWorkshop"]>;
  readonly table: Table;
  readonly hostCode: string;
  readonly random: Random;
}

/** What may happen beside the game itself. A run has a few of these, going on while it is played. */
const EPISODES: readonly ((room: Room) => Promise<unknown>)[] = [
  async ({ table }) => {
    const added = await table.act("seatPlayer", { round: 1 });
    if (added.status !== "applied") return;
    const { seat } = added.result;
    await Promise.all([
      table.act("renameSeat", { seat, name: "Late" }),
      table.act("setAway", { seat, away: true }),
      table.act("removeSeat", { round: 1, seat, changeCode: true }),
    ]);
  },
  async ({ backend, table }) => {
    const phone = await backend.phone();
    await table.act("seatPlayer", { round: 1, name: "Lost" });
    await phone.floodTable(table.id).act("claimSeat", { code: (await deskOf(table)).joinCode, name: "lost" });
    await table.act("decideClaim", { uid: phone.uid, confirm: true });
  },
  ({ table, workshop }) =>
    Promise.all([
      table.act("changeCode", {}),
      table.act("issueRejoinCode", { seat: "p1" }),
      workshop.act("changeCode", { code: "player" }),
    ]),
  async ({ backend, workshop, hostCode }) => {
    const colleague = await backend.phone("host");
    await colleague.join(hostCode);
    await workshop.act("removeHost", { uid: colleague.uid });
  },
  async ({ host, workshop }) => {
    const spare = host.floodTable((await resultOf(workshop.act("addTable", {}))).groupId);
    await spare.view("members", host.uid).until();
    await spare.act("endGame", { round: 1 });
    await spare.delete();
  },
  async ({ backend, host }) => {
    const stored = host.floodScenario();
    const { shareCode } = await resultOf(stored.act("create", { scenario }));
    await (await backend.phone("host")).join(shareCode);
    await Promise.all([stored.act("changeCode", {}), stored.act("leave", {})]);
  },
];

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

/** Every input has one entry, in order, whether it is on a page or still in the desk. */
function journalViolations(read: (collection: string) => unknown[]): string[] {
  const numbers = [
    ...read("journal").flatMap((data) => views.journal.schema.parse(data).entries),
    ...read("desk").flatMap((data) => views.desk.schema.parse(data).journal ?? []),
  ].map(({ number }) => number);
  return numbers.sort((a, b) => a - b).every((number, i) => number === i + 1)
    ? []
    : ["the journal has a gap or a double"];
}

function tableViolations(store: WatchedStore, path: string): string[] {
  const read = (collection: string): Data[] =>
    store.find({ collection: `${path}/${collection}` }).map((doc) => doc.data);
  const { round: open, ended } = floodGroupContract.root.schema.parse(store.peek(path)?.data);
  const players = read("playerRounds").map((data) => views.playerRounds.schema.parse(data));
  // Dice for a round that never opened leave a document with only their refusal.
  const rounds = read("groupRounds").flatMap((data) =>
    "round" in data ? views.groupRounds.schema.parse(data) : [],
  );
  const unanswered = players.filter(
    ({ round, requests }) => (ended || round < open) && requests.some(({ status }) => status === "pending"),
  );
  const previous = ({ seat, round }: PlayerRound): PlayerRound | undefined =>
    players.find((other) => other.seat === seat && other.round === round - 1);
  return [
    ...journalViolations(read),
    ...unanswered.map(({ seat, round }) => `${seat} still waits in round ${round}, which has closed`),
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
    const workshop = host.floodWorkshop();
    const { tables, playerCode, hostCode } = await resultOf(
      workshop.act("create", { name: "Faults", scenario, tables: [{}] }),
    );
    const { groupId, joinCode } = required(tables[0], "table");
    const table = host.floodTable(groupId);
    await table.view("members", host.uid).until();
    const players = await Promise.all(
      [joinCode, playerCode].map(async (code) => {
        const phone = await backend.phone();
        await resultOf(phone.join(code));
        return phone.floodTable(groupId);
      }),
    );
    async function playGame(): Promise<void> {
      await dealHouses(table, players, random);
      await playRound(table, players, 1, random);
      // The second round adds sales and the end of the game, which need fewer runs than the races above.
      if (random.chance(0.6)) return;
      await sellHouses(table, players, random);
      await playRound(table, players, 2, random);
    }
    const room = { backend, host, workshop, table, hostCode, random };
    await Promise.all([
      playGame(),
      ...EPISODES.filter(() => random.chance(0.25)).map((episode) => episode(room)),
    ]);
  },
  violations: (store) =>
    Promise.resolve(
      store.find({ collection: "floodGroups" }).flatMap(({ path }) => tableViolations(store, path)),
    ),
};
