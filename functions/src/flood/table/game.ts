import { defineGame, ok } from "../../core/index.js";
import { floodGroupContract } from "./contract.js";
import { actOnTable, openTable } from "./act.js";
import { diceFields } from "./diceFields.js";
import { adopt, migrateFormatOne } from "./formatOne/adopt.js";
import { tableSeats } from "./joining.js";
import { tableSchema } from "./state.js";
import { tableViews } from "./views/all.js";

const ROUND_VIEWS = ["groupRounds", "playerRounds", "houseRounds", "houseRisks"];

/** One table of the flood game: `floodGroups/{groupId}`. */
export const floodTable = defineGame(floodGroupContract, tableSeats, {
  isProven: true,
  format: { version: 2, schema: tableSchema, migrations: { 1: migrateFormatOne } },
  adopt: { rulesVersion: 1, reads: [...ROUND_VIEWS, "houseGroups"], from: adopt },
  rulesVersion: 3,
  open: openTable,
  act: actOnTable,
  fields: diceFields,
  views: tableViews,
  history: [...ROUND_VIEWS, "journal"],
  retracted: ({ removedSeats }) => removedSeats.map(({ round, seat }) => `playerRounds/${round}_${seat}`),
  round: (table) => table.round.number,
  inPlay: (table) => !table.ended,
  onDelete: ({ id: groupId, workshop }) =>
    ok({
      messages: workshop
        ? [{ to: `floodWorkshops/${workshop.id}`, type: "tableDeleted", payload: { groupId } }]
        : [],
    }),
});
