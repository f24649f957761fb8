import { WorldDriver, type Chairman } from "../../../cli/football/driver.js";
import { required, type Random } from "../../../functions/src/core/index.js";
import type { Listing } from "../../../functions/src/football/index.js";
import type { FaultyBackend, Workload } from "../../../testing/index.js";
import { footballViolations } from "./footballInvariants.js";

const KIT = { primary: "#c8102e", secondary: "#ffffff" };

/** As a window opens, just before and on its deadline, and as a season ends. */
const FIRST_WEEKS = [1, 1, 7, 8, 9, 52];

/** A whole season, with its promotions and prizes, in a few ticks. */
const SHORT_SEASON = { weeksPerSeason: 4, windows: [{ firstWeek: 1, activity: [1, 1, 1] }] };

/** A new club can pay this once, but not twice. */
const MOST_BID = 5_000_000;

/** Two users found clubs at once, at times under one name. */
async function foundClubs(world: WorldDriver, random: Random): Promise<Chairman[]> {
  const foundings = ["Mill Lane", random.chance(0.15) ? "mill-lane" : "Quay Street"].map(async (name) => {
    const client = await world.backend.phone();
    const phone = client.footballWorld(world.operator.id);
    const receipt = await phone.act("foundClub", { name, kit: KIT, nation: "England" });
    return receipt.status === "applied" ? [{ uid: client.uid, clubId: receipt.result.clubId, phone }] : [];
  });
  return (await Promise.all(foundings)).flat();
}

/** One move, which may well be refused: the player may be the club's own, or the window shut. */
async function trade(
  { phone, clubId }: Chairman,
  players: readonly Listing[],
  random: Random,
): Promise<unknown> {
  const offers = await phone
    .views("offers", {
      where: [
        ["seat", "==", clubId],
        ["status", "==", "open"],
      ],
    })
    .get();
  if (offers.length > 0 && random.chance(0.8)) {
    const { id: offerId, direction } = random.weighted(offers, ({ data }) =>
      data.direction === "incoming" ? 5 : 1,
    ).data;
    return phone.act(
      direction === "outgoing" ? "withdraw" : random.pick(["accept", "accept", "reject"] as const),
      { offerId },
    );
  }
  const target = random.weighted(players, ({ holderId }) => (holderId === clubId ? 1 : 3));
  const { id: playerId, value, holderId, freeAgent } = target;
  if (freeAgent) return phone.act("signFreeAgent", { playerId });
  if (holderId === clubId)
    return phone.act(random.pick(["release", "renew", "listPlayer"] as const), { playerId });
  return phone.act("bid", { playerId, amount: Math.min(value * 2, MOST_BID) });
}

/** A tick begins by the scheduler, which may skip or repeat it, or by the operator. */
async function tick(world: WorldDriver, random: Random): Promise<unknown> {
  const { nextTickAt } = await world.read();
  if (nextTickAt !== null && random.chance(0.4)) return world.backend.fire("onFootballTick", nextTickAt);
  return world.operator.act("advance", {
    by: random.pick(["slot", "week", "week"] as const),
    count: random.int(1, 2),
  });
}

interface Scene {
  readonly world: WorldDriver;
  readonly chairmen: readonly Chairman[];
  /** Few, so that moves meet: rivals bid for one player, who is also playing, sold or released. */
  readonly players: readonly Listing[];
  readonly random: Random;
}

type Episode = (scene: Scene) => Promise<unknown>;

const anyClub = ({ chairmen, random }: Scene): string =>
  random.pick(["npc1", ...chairmen.map(({ clubId }) => clubId)]);

/** Two people bargain over a player whom his club can spare. */
async function bargain({ chairmen: [buyer, seller], random }: Scene): Promise<unknown> {
  if (!buyer || !seller) return;
  const squad = await buyer.phone
    .views("players", { where: [["clubId", "==", seller.clubId]], orderBy: [["overall", "desc"]] })
    .get();
  const playerId = required(
    squad.findLast(({ data }) => data.position === "W" || data.position === "CB"),
    "spare player",
  ).id;
  const quote = await buyer.phone.act("quote", { playerId });
  if (quote.status !== "applied") return;
  const amount = quote.result.lowestFee;
  const bid = await buyer.phone.act("bid", { playerId, amount });
  if (bid.status !== "applied") return;
  const { offerId } = bid.result;
  await seller.phone.act("counter", { offerId, amount: amount + 1000 });
  const endings = [
    () => buyer.phone.act("accept", { offerId }),
    () => buyer.phone.act("withdraw", { offerId }),
    () => seller.phone.act("reject", { offerId }),
  ];
  return Promise.all(
    random
      .shuffle(endings)
      .slice(0, random.int(1, 2))
      .map((end) => end()),
  );
}

async function manageSquad({ chairmen: [first, second] }: Scene): Promise<unknown> {
  const squad = await first?.phone.view("squads", first.clubId).get();
  if (!first || !squad) return;
  const renewed = squad.players.find(({ renewal }) => renewal)?.id ?? "nobody";
  const spare = squad.players.findLast(({ cannotRelease }) => !cannotRelease)?.id ?? "nobody";
  await Promise.all([
    first.phone.act("appointManager", { name: "Sam Reed", style: "direct" }),
    first.phone.act("renew", { playerId: renewed }),
    first.phone.act("listPlayer", { playerId: renewed }),
    first.phone.act("release", { playerId: spare }),
    first.phone.act("markRead", { number: 3 }),
  ]);
  const [free] = await first.phone
    .views("players", { where: [["freeAgent", "==", true]], orderBy: [["overall", "desc"]] })
    .get();
  await second?.phone.act("signFreeAgent", { playerId: free?.id ?? spare });
  return second?.phone.act("bid", { playerId: spare, amount: 2_000_000 });
}

async function prepare({ chairmen, players, random }: Scene): Promise<unknown> {
  const { phone, clubId } = random.pick(chairmen);
  const eleven = players.filter(({ holderId }) => holderId === clubId).map(({ id }) => id);
  return Promise.all([
    phone.act("setTactics", { formation: "4-3-3", style: "pressing", eleven }),
    phone.act("hireCoach", { level: "youth", focus: "midfield" }),
    phone.act("setTraining", { focus: "rest" }),
    phone.act("hireScout", {}),
    phone.act("buildSeats", { seats: 500 }),
  ]);
}

async function changePhone(scene: Scene): Promise<unknown> {
  const { operator, backend } = scene.world;
  const issued = await operator.act("issueRejoinCode", { clubId: scene.random.pick(scene.chairmen).clubId });
  const code = issued.status === "applied" ? (issued.result.code ?? "") : "";
  return Promise.all(
    [1, 2].map(async () => (await backend.phone()).footballWorld(operator.id).act("join", { code })),
  );
}

async function runWorld({ world: { operator } }: Scene): Promise<unknown> {
  await Promise.all([
    operator.act("pause", {}),
    operator.act("changeCode", {}),
    operator.act("addOperator", { uid: "engine" }),
  ]);
  return operator.act("resume", {});
}

const changeClub: Episode = async (scene) =>
  Promise.all([
    scene.world.operator.act("renameClub", {
      clubId: anyClub(scene),
      name: scene.random.pick(["Quay Street", "Dock Road"]),
    }),
    scene.world.operator.act("renameManager", { clubId: anyClub(scene), name: "Kit Moss" }),
    scene.world.operator.act("handToNpc", { clubId: anyClub(scene) }),
  ]);

/** Each report is sent twice, and must count once. */
async function reportScores({ world: { operator }, players, random }: Scene): Promise<unknown> {
  const fixtures = (await operator.views("fixtures").get()).flatMap(({ data }) => data.fixtures);
  const { matchId = "none" } = fixtures.find(({ homeGoals }) => homeGoals === null) ?? {};
  const appearance = { playerId: random.pick(players).id, minutes: 90 };
  return Promise.all(
    [1, 2].flatMap((homeGoals) => [
      operator.act("reportResult", { matchId, homeGoals, awayGoals: 1 }),
      operator.act("reportMatch", { matchId: "cup-tie", players: [appearance] }),
    ]),
  );
}

const EPISODES: readonly Episode[] = [
  bargain,
  bargain,
  manageSquad,
  prepare,
  changePhone,
  runWorld,
  changeClub,
];

async function play(backend: FaultyBackend, random: Random): Promise<void> {
  const kind = random.pick(["none", "built-in", "built-in", "external", "started later"] as const);
  const league = { divisionSize: random.int(2, 3), scores: kind === "external" ? kind : "built-in" } as const;
  const settings = {
    calendar: kind === "none" ? { firstWeek: random.pick(FIRST_WEEKS) } : SHORT_SEASON,
    clubsPerShard: random.int(1, 2),
    npc: { searchChance: 1, searchesPerWeek: 1 },
    league: kind === "built-in" || kind === "external" ? league : false,
  };
  const world = await WorldDriver.create(backend, { name: "Faults", npcClubs: random.int(1, 2), settings });
  const chairmen = await foundClubs(world, random);
  if (kind === "started later") await world.operator.act("startLeague", { league });
  const everyone = (await world.operator.views("players").get()).map(({ data }) => data);
  const clubIds = ["npc1", ...chairmen.map(({ clubId }) => clubId)];
  const players = clubIds.map((id) => random.pick(everyone.filter(({ clubId }) => clubId === id)));
  const scene = { world, chairmen, players, random };
  if (kind === "external") await world.advance("week");
  for (const episode of random.shuffle(EPISODES).slice(0, 2)) {
    // A chairman who has just lost his club is denied his next read.
    await Promise.allSettled([
      tick(world, random),
      episode(scene),
      ...(kind === "external" || random.chance(0.2) ? [reportScores(scene)] : []),
      ...chairmen.map((chairman) => trade(chairman, players, random)),
    ]);
  }
}

export const footballWorkload: Workload = { name: "football", play, violations: footballViolations };
