import { type Data, type Views } from "../../../core/index.js";
import { riskOf } from "../../dice/risk.js";
import { ownerOf } from "../../round/board.js";
import { isReleased } from "../../round/market.js";
import { settle } from "../../round/settle.js";
import type { Table } from "../state.js";
import { choicesOn } from "./choices.js";
import { deskView } from "./desk.js";
import { groupRoundView, houseRoundView } from "./floodReport.js";
import { groupView, overviewView, releasedScenarioView } from "./group.js";
import { houseGroupView } from "./houseGroup.js";
import { playerRoundView } from "./playerRound.js";

export function tableViews(table: Table): Views {
  const { scenario, workshop } = table;
  const settlement = settle(scenario, table.round);
  const { round, beforeDice } = settlement;
  const views: Record<string, Data> = {
    "": groupView(table, settlement),
    "scenario/current": releasedScenarioView(table),
    "desk/current": deskView(table, settlement),
    [`groupRounds/${round}`]: groupRoundView(settlement),
  };
  const choicesOf = choicesOn(table, beforeDice);
  for (const seat of table.seats) {
    views[`playerRounds/${round}_${seat.seat}`] = playerRoundView(table, settlement, seat, choicesOf(seat));
  }
  for (const plan of scenario.houses) {
    const { code } = plan;
    views[`houseGroups/${code}`] = houseGroupView(settlement, plan);
    if (!isReleased(plan, round)) continue;
    const owner = ownerOf(settlement, code)?.seat ?? null;
    views[`houseRisks/${round}_${code}`] = { round, code, owner, ...riskOf(beforeDice, code) };
  }
  if (settlement.dice) views[`houseRounds/${round}`] = houseRoundView(settlement);
  // Written straight into the workshop: a message would wake a second function for every move.
  if (workshop) {
    views[`/floodWorkshops/${workshop.id}/tables/${table.id}`] = overviewView(
      table,
      settlement,
      workshop.number,
    );
  }
  return views;
}
