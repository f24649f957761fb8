import { formatAmount, type Refused } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { isReleased } from "../round/market.js";
import { initialMeasuresOf } from "../round/opening.js";
import { boardOf } from "../round/settle.js";
import { jsonBytes } from "../scenario/size.js";
import type { Table } from "./state.js";

/** With the measures that later rounds will store, so that a table can always play on to its end. */
function bytesNeeded(table: Table): number {
  const { scenario, round } = table;
  const added = boardOf(scenario, round).measures.slice(round.opening.measures.length);
  const toCome = scenario.houses.filter((plan) => !isReleased(plan, round.number)).flatMap(initialMeasuresOf);
  return jsonBytes([table, added, toCome]);
}

/** For the moves that can fill a table's state: baskets and answers. */
export function unlessFits(table: Table): Refused | undefined {
  if (bytesNeeded(table) <= FLOOD_LIMITS.tableBytes) return undefined;
  const limit = formatAmount(FLOOD_LIMITS.tableBytes);
  return refuse("table-too-large", `With this move the table would hold more than its ${limit} bytes.`);
}
