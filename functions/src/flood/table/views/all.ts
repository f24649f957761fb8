import { isSame, type Data, type Views } from "../../../core/index.js";
import { riskOf } from "../../dice/risk.js";
import { boardBeforeDice, closingBoard } from "../figures.js";
import { hasStarted, type Table } from "../state.js";
import { deskView } from "./desk.js";
import { groupRoundView, houseRoundView } from "./floodReport.js";
import { groupView, overviewView, releasedScenarioView } from "./group.js";
import { houseGroupView } from "./houseGroup.js";
import { playerRoundViews } from "./playerRound.js";

/** Made from the stored figures. No round is settled here. */
export function tableViews(table: Table): Views {
  const { workshop } = table;
  const { number: round, dice } = table.round;
  const [beforeDice, closing] = [boardBeforeDice(table), closingBoard(table)];
  const views: Record<string, Data> = {
    "": groupView(table, closing),
    "scenario/current": releasedScenarioView(table),
    "wholeScenario/current": table.scenario,
    "desk/current": deskView(table, closing),
    [`groupRounds/${round}`]: groupRoundView(table, closing),
    ...playerRoundViews(
      table,
      table.seats.filter((seat) => hasStarted(table, seat)),
    ),
  };
  for (const figures of table.figures.houses) {
    const {
      house: { code },
      owner,
      outlook,
    } = figures;
    views[`houseGroups/${code}`] = houseGroupView(closing, figures);
    if (!outlook) continue;
    // What each measure would change is too large to store. Where newer rules disagree, the document stays as it is.
    const risk = riskOf(beforeDice, code);
    const { measures, pluvial, fluvial, ...today } = risk;
    if (isSame(today, outlook)) views[`houseRisks/${round}_${code}`] = { round, code, owner, ...risk };
  }
  for (const { uid, name, cause } of table.formerPhones)
    views[`formerMembers/${uid}`] = { table: table.name, name, cause };
  for (const { uid, mark, status } of table.claims ?? []) views[`claims/${uid}`] = { mark, status };
  if (dice) views[`houseRounds/${round}`] = houseRoundView(table, closing);
  // Written straight into the workshop: a message would wake a second function for every move.
  if (workshop) {
    views[`/floodWorkshops/${workshop.id}/tables/${table.id}`] = overviewView(
      table,
      closing,
      workshop.number,
    );
  }
  return views;
}
