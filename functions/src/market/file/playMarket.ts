import { referee, required, show, type Checked, type Problem, type Refusal } from "../../core/index.js";
import { marketGame } from "../game.js";
import type { Market } from "../market.js";
import { NO_TIME, openOffline } from "../offline.js";
import { roundsOf } from "../transcript.js";
import { endStage } from "../rules/stageEnd.js";
import { readGameFile, type GameFile } from "./gameFile.js";
import { resultsOf, type MarketResults } from "./results.js";
import { creationOf, movesIn, type ScriptedMove } from "./script.js";

/** A refusal in the file's terms: it knows producers by name, where the rules know their brands. */
function problemWith({ path, seat }: ScriptedMove, { code, message }: Refusal, market: Market): Problem {
  const cause = market.producers.reduce(
    (text, producer) =>
      producer.brand ? text.replaceAll(show(producer.brand.id), () => show(producer.seat)) : text,
    message,
  );
  return { path, message: `the move of ${show(seat)} is refused (${code}). ${cause}` };
}

function playStage(file: GameFile, opened: Market): Checked<Market> {
  const brandIdOf = (producer: string): string =>
    required(opened.producers.find(({ seat }) => seat === producer)?.brand, "brand").id;
  let market = opened;
  for (const move of movesIn(file, market.stage, brandIdOf)) {
    const { seat, type, payload } = move;
    const outcome = referee(marketGame, market, {
      kind: "action",
      id: seat,
      uid: seat,
      type,
      payload,
      ...NO_TIME,
    });
    if (!outcome.ok) return { ok: false, problems: [problemWith(move, outcome.refusal, market)] };
    market = outcome.value.state;
  }
  return { ok: true, value: endStage(market, NO_TIME.now).state };
}

/** Puts a file through the rules, as far as its first refused move. */
export function rehearse(file: GameFile): Checked<MarketResults> {
  const seated = (seats: readonly string[]) => seats.map((seat) => ({ seat, uid: seat }));
  const creation = {
    ...creationOf(file),
    producers: seated(file.producers),
    consumers: seated(file.consumers),
  };
  let market = openOffline("file", creation, file.seed);
  const roundEnds: Market[] = [];
  while (market.stage.name !== "Finished") {
    const played = playStage(file, market);
    if (!played.ok) return played;
    if (market.stage.name === "Results") roundEnds.push(played.value);
    market = played.value;
  }
  return { ok: true, value: resultsOf(file, roundsOf(roundEnds)) };
}

/** Plays the contents of a game file. The results are those that `roundkeeper play --json` prints. */
export function playMarket(data: unknown): Checked<MarketResults> {
  const file = readGameFile(data);
  return file.ok ? rehearse(file.value) : file;
}
