import { required } from "../../core/index.js";
import { stockOf, type Nation } from "./nation.js";

export function townCount(nation: Nation): number {
  const { townStarts, townEndings } = stockOf(nation);
  return townStarts.length * townEndings.length;
}

/** The nation's invented town with this number, from 0 to below `townCount`. */
export function townName(nation: Nation, number: number): string {
  const { townStarts, townEndings } = stockOf(nation);
  const start = required(townStarts[number % townStarts.length], "start of a town's name");
  const ending = required(townEndings[Math.floor(number / townStarts.length)], "ending of a town's name");
  return /^\p{Lu}/u.test(ending) ? `${start} ${ending}` : start + ending;
}
