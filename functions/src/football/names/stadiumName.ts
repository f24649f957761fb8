import type { Random } from "../../core/index.js";
import { stockOf, type Nation } from "./nation.js";
import { townCount, townName } from "./town.js";

/** Named after an invented place, as grounds are after their street or district, so it outlasts a club's renaming. */
export function stadiumName(random: Random, nation: Nation): string {
  const place = townName(nation, random.int(0, townCount(nation) - 1));
  return random.pick(stockOf(nation).stadiumForms).replace("#", place);
}
