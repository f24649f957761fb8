import { designSchema } from "../../functions/src/market/experiment/designChecks.js";
import { pilotStudy, simulateMarket, type OwnBot } from "../../functions/src/market/index.js";

export function pilotOf(file: object, markets: number, bot?: OwnBot) {
  const design = designSchema.parse(file);
  const played: any[] = [];
  simulateMarket(design, { seed: "1", markets, bot, onMarket: (one) => played.push(one) });
  return pilotStudy(design, played, "1");
}
