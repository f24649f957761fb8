import type { Random } from "../../core/index.js";
import { stockOf, type Nation } from "./nation.js";

/** A man's name that is common in the nation, in Latin letters, with the given name first. */
export function personName(random: Random, nation: Nation): string {
  const { firstNames, surnames } = stockOf(nation);
  const firstName = random.pick(firstNames);
  const surname = random.pick(surnames);
  return firstName === surname ? personName(random, nation) : `${firstName} ${surname}`;
}

/** One that no team-mate has. Every nation has many times more names than a squad has players. */
export function distinctPersonName(random: Random, nation: Nation, taken: ReadonlySet<string>): string {
  const name = personName(random, nation);
  return taken.has(name) ? distinctPersonName(random, nation, taken) : name;
}
