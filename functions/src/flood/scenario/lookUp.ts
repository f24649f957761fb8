import { required } from "../../core/index.js";
import type { Community, HousePlan, MeasureType, Scenario, WelfareType } from "./schema.js";

/* For references that have been checked: a miss is a bug. */

export function planOf(scenario: Scenario, code: string): HousePlan {
  return required(
    scenario.houses.find((house) => house.code === code),
    "house",
  );
}

export const communityOf = (scenario: Scenario, id: string): Community =>
  byId(scenario.communities, id, "community");

export const measureTypeOf = (scenario: Scenario, id: string): MeasureType =>
  byId(scenario.measureTypes, id, "measure type");

export const welfareTypeOf = (scenario: Scenario, id: string): WelfareType =>
  byId(scenario.welfareTypes, id, "welfare type");

function byId<T extends { id: string }>(items: readonly T[], id: string, what: string): T {
  return required(
    items.find((item) => item.id === id),
    what,
  );
}
