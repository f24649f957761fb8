import { defineCustomGame, ok, type Code } from "../../core/index.js";
import { floodGroupContract } from "../contract.js";
import { actOnTable, openTable } from "./act.js";
import { diceFields } from "./diceFields.js";
import { adopt, awaitsAdoption, migrateFormatOne } from "./formatOne/adopt.js";
import { tableSchema, type Table } from "./state.js";
import { tableViews } from "./views/all.js";
import { membersOf } from "./views/desk.js";

const ROUND_VIEWS = ["groupRounds", "playerRounds", "houseRounds", "houseRisks"];

function codesOf({ name: title, joinCode, seats }: Table): Code[] {
  return [
    { code: joinCode, opens: "join", title },
    ...seats.map(({ rejoinCode, name }): Code => ({
      code: rejoinCode,
      opens: "rejoin",
      title,
      seatName: name,
    })),
  ];
}

/** One table of the flood game: `floodGroups/{groupId}`. */
export const floodTable = defineCustomGame({
  contract: floodGroupContract,
  format: { version: 2, schema: tableSchema, migrations: { 1: migrateFormatOne } },
  adopt: { isNeeded: awaitsAdoption, reads: [...ROUND_VIEWS, "houseGroups"], from: adopt },
  rulesVersion: 2,
  replays: { from: 1, asOf: 2 },
  open: openTable,
  act: actOnTable,
  fields: diceFields,
  views: tableViews,
  history: [...ROUND_VIEWS, "journal"],
  retracted: ({ removedSeats }) => removedSeats.map(({ round, seat }) => `playerRounds/${round}_${seat}`),
  round: (table) => table.round.number,
  members: membersOf,
  codes: codesOf,
  inPlay: (table) => !table.ended,
  onDelete: ({ id: groupId, workshop }) =>
    ok({
      messages: workshop
        ? [{ to: `floodWorkshops/${workshop.id}`, type: "tableDeleted", payload: { groupId } }]
        : [],
    }),
});
