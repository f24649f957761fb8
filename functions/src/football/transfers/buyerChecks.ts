import { formatAmount, type Refused } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { isInDebt } from "../club/finances.js";
import { whyNoRoom } from "../club/squadRules.js";
import type { Player } from "../players/player.js";
import { refuse } from "../refusals.js";
import { shortFee } from "./fee.js";

/** Asked at the bid and again at completion. The seller may read the answer, so it never gives the buyer's cash. */
export function whyCannotSign(buyer: Club, player: Player, fee: number, salary: number): Refused | undefined {
  if (isInDebt(buyer)) return refuse("in-debt", `${buyer.name} are in debt, and cannot sign anyone.`);
  if (fee > buyer.cash) return refuse("not-enough-cash", `${buyer.name} cannot pay ${shortFee(fee)}.`);
  const expected = salaryExpectedAt(buyer, player);
  if (salary < expected) {
    const [asked, offered] = [expected, salary].map(formatAmount);
    return refuse(
      "salary-too-low",
      `${player.name} expects £${asked} a week at ${buyer.name}, not £${offered}.`,
    );
  }
  return whyNoRoom(buyer, player.position);
}
