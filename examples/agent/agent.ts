// Plays one market of a study from outside, with no more rights than a participant's phone has.
import { resultOf, type Client } from "roundkeeper/client";

/** Gives the payload of the task's action. `refusal` says why its last answer did not count. */
export type Decide = (situation: object, refusal?: string) => Promise<object>;

type Role = "producer" | "consumer";
type Market = ReturnType<Client["market"]>;

const ATTEMPTS = 3;
const RENEW_MS = 20_000;

/** An agent that stays silent is no longer waited for. Null if the study closes first. */
async function waitForSeat(client: Client, code: string, role: Role) {
  const { id } = await resultOf(client.join(code, { role }));
  const study = client.marketExperiment(id);
  const renewal = setInterval(() => void study.act("ready", {}).catch(console.warn), RENEW_MS);
  const { market, textsId } = await study
    .view("agents", client.uid)
    .until(({ waitsUntil }) => waitsUntil === null)
    .finally(() => clearInterval(renewal));
  const [path, texts] = await Promise.all([
    study.view("path", "current").get(),
    textsId ? study.view("texts", textsId).get() : undefined,
  ]);
  return (
    market && { ...market, instructions: [...(path?.instructions ?? []), ...(texts?.instructions ?? [])] }
  );
}

async function takeTurn(market: Market, seat: string, instructions: string[], decide: Decide): Promise<void> {
  const { openStage, settings } = await market.root().until();
  const me = await market.view("players", seat).until();
  const { task, role } = me;
  const { round, name: stage } = openStage;
  if (!task || me.hasActed) return;
  const own = await market.views(`${role}Rounds`, { where: [["seat", "==", seat]] }).get();
  const shelf = await market.view("listings", round).get();
  const situation = {
    instructions,
    settings,
    round,
    task,
    me,
    listings: shelf?.listings,
    myRounds: own.map(({ data }) => data),
  };
  let refusal: string | undefined;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const payload = task === "ready" ? {} : await decide(situation, refusal);
    // The server checks whatever was decided, and says what is wrong with it.
    const receipt = await market.act(task, { ...payload, round, stage } as never);
    if (receipt.status === "applied" || receipt.refusal.code === "too-late") return;
    refusal = receipt.refusal.message;
  }
}

/** Resolves to the final score, or to null if no seat came. */
export async function playAsAgent(
  client: Client,
  code: string,
  role: Role,
  decide: Decide,
): Promise<number | null> {
  const place = await waitForSeat(client, code, role);
  if (!place) return null;
  const market = client.market(place.id);
  await market.view("members", client.uid).until();
  for (;;) {
    const { openStage } = await market.root().until();
    if (openStage.name === "Finished") return (await market.view("players", place.seat).until()).totalScore;
    await takeTurn(market, place.seat, place.instructions, decide);
    await market
      .root()
      .until((root) => root.openStage.name !== openStage.name || root.openStage.round !== openStage.round);
  }
}
