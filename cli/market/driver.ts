import { RefusedError, resultOf, type Client } from "../../client/common.js";
import { required } from "../../functions/src/core/index.js";
import {
  creationOf,
  movesIn,
  resultsOf,
  stageAfter,
  type GameFile,
  type MarketResults,
  type ScriptedMove,
  type Stage,
} from "../../functions/src/market/index.js";
import type { Backend } from "../backend/backend.js";
import type { Progress } from "../output/progress.js";

type Market = ReturnType<Client["market"]>;

async function seatPlayers(
  backend: Backend,
  file: GameFile,
  id: string,
  code: string,
): Promise<Map<string, Market>> {
  const seating = [...file.producers, ...file.consumers].map(async (seat) => {
    const market = (await backend.phone()).market(id);
    await resultOf(market.act("join", { code, seat }));
    return [seat, market] as const;
  });
  return new Map(await Promise.all(seating));
}

/** A long file with few players can outrun the limit on a person's rate, until its window has passed. */
async function send(phone: Market, { type, payload }: ScriptedMove): Promise<void> {
  for (;;) {
    const receipt = await phone.act(type, payload);
    if (receipt.status === "applied") return;
    if (receipt.refusal.code !== "too-fast") throw new RefusedError(receipt.refusal);
  }
}

/** Each seat sends only its last move, which replaces any other. The seats send theirs together. */
async function playStage(
  file: GameFile,
  stage: Stage,
  host: Market,
  phones: Map<string, Market>,
): Promise<void> {
  const { players } = required(await host.view("monitor", "current").get(), "monitor");
  const brandIdOf = (producer: string): string =>
    required(players.find(({ seat }) => seat === producer)?.brandId, "brand");
  const lastMoves = new Map(movesIn(file, stage, brandIdOf).map((move) => [move.seat, move]));
  await Promise.all(
    [...lastMoves.values()].map((move) => send(required(phones.get(move.seat), "phone"), move)),
  );
}

/** Plays a checked game file with a phone for the host and for each player, and reads the results back. */
export async function playOnPhones(
  file: GameFile,
  backend: Backend,
  progress: Progress,
): Promise<{ path: string; results: MarketResults }> {
  progress.start("Playing the market", file.rounds.length);
  const host = (await backend.phone("host")).market();
  const { joinCode } = await resultOf(host.act("create", creationOf(file)));
  const phones = await seatPlayers(backend, file, host.id, required(joinCode, "join code"));

  const after = (stage: Stage): Stage | null => stageAfter(stage, file.rounds.length);
  for (let stage = after({ name: "SelectRole", round: 0 }); stage; stage = after(stage)) {
    await resultOf(host.advance(stage));
    if (stage.name !== "Finished") await playStage(file, stage, host, phones);
    if (stage.name === "Results") progress.step();
  }

  const [producerRounds, consumerRounds] = await Promise.all([
    host.views("producerRounds").get(),
    host.views("consumerRounds").get(),
  ]);
  const rounds = {
    producerRounds: producerRounds.map(({ data }) => data),
    consumerRounds: consumerRounds.map(({ data }) => data),
  };
  return { path: host.path, results: resultsOf(file, rounds) };
}
