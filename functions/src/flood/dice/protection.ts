import { z } from "zod";
import { sumOf } from "../../core/index.js";
import { byHazard, type ByHazard } from "../hazard.js";
import type { Board } from "../round/board.js";
import { measuresProtecting } from "../round/measures.js";
import { communityOf, measureTypeOf, planOf } from "../scenario/lookUp.js";
import { effectsOn, totalOf } from "../scenario/news.js";
import type { Scenario } from "../scenario/schema.js";

/** Where a house's protection against one hazard comes from. */
export const protectionPartsSchema = z.object({ base: z.number(), news: z.number(), measures: z.number() });
export type Protection = Readonly<z.infer<typeof protectionPartsSchema>>;

export const communityLevel = ({ base, news }: Protection): number => base + news;
export const houseLevel = ({ base, news, measures }: Protection): number => base + news + measures;

export function strengthOf(scenario: Scenario, measures: readonly { type: string }[]): ByHazard<number> {
  const types = measures.map(({ type }) => measureTypeOf(scenario, type));
  return {
    pluvial: sumOf(types, (type) => type.pluvialProtection),
    fluvial: sumOf(types, (type) => type.fluvialProtection),
  };
}

/** A community's protection in a round, with some measures on top. */
export function protectionIn(
  { scenario, round }: Board,
  community: string,
  measures: readonly { type: string }[] = [],
): ByHazard<Protection> {
  const effects = effectsOn(scenario, round, community);
  const strength = strengthOf(scenario, measures);
  return byHazard((hazard) => ({
    base: communityOf(scenario, community)[`${hazard}Protection`],
    news: totalOf(effects, `${hazard}ProtectionChange`),
    measures: strength[hazard],
  }));
}

export function protectionOf(board: Board, code: string): ByHazard<Protection> {
  return protectionIn(board, planOf(board.scenario, code).community, measuresProtecting(board, code));
}
