import { WorldDriver, type Chairman } from "../../cli/football/driver.js";
import type { Random } from "../../functions/src/core/index.js";
import { npcClubId } from "../../functions/src/football/club/founding.js";
import type { Listing } from "../../functions/src/football/club/views/schemas.js";
import type { FaultyBackend, Workload } from "../../testing/index.js";
import { footballViolations } from "./footballInvariants.js";

const KIT = { primary: "#c8102e", secondary: "#ffffff" };

/** As a window opens, just before and on its deadline, and as a season ends. */
const FIRST_WEEKS = [1, 1, 7, 8, 9, 52];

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
  return world.operator.act("advance", { by: random.pick(["slot", "week"] as const) });
}

function operate(
  { operator }: WorldDriver,
  chairmen: readonly Chairman[],
  players: readonly Listing[],
  random: Random,
): Promise<unknown> {
  const clubId = random.pick([npcClubId(0), ...chairmen.map((chairman) => chairman.clubId)]);
  if (random.chance(0.08)) return operator.act("handToNpc", { clubId });
  if (random.chance(0.1)) return operator.act("renameClub", { clubId, name: "Quay Street" });
  return operator.act("reportMatch", {
    matchId: "cup-tie",
    players: [{ playerId: random.pick(players).id, minutes: 90 }],
  });
}

async function play(backend: FaultyBackend, random: Random): Promise<void> {
  const calendar = { firstWeek: random.pick(FIRST_WEEKS) };
  const settings = {
    calendar,
    clubsPerShard: random.int(1, 2),
    npc: { searchChance: 1, searchesPerWeek: 1 },
  };
  const world = await WorldDriver.create(backend, { name: "Faults", npcClubs: random.int(1, 2), settings });
  const chairmen = await foundClubs(world, random);
  // Few targets, so that moves meet: rivals bid for one player, who is also playing, sold or released.
  const everyone = (await world.operator.views("players").get()).map(({ data }) => data);
  const clubIds = [npcClubId(0), ...chairmen.map(({ clubId }) => clubId)];
  const players = clubIds.map((id) => random.pick(everyone.filter(({ clubId }) => clubId === id)));
  for (let round = 0; round < 2; round++) {
    await Promise.all([
      tick(world, random),
      operate(world, chairmen, players, random),
      ...chairmen.map((chairman) => trade(chairman, players, random)),
    ]);
  }
}

export const footballWorkload: Workload = { name: "football", play, violations: footballViolations };
