import { defineCustomGame } from "../../core/index.js";
import { floodGroupContract } from "../contract.js";
import { actOnTable } from "./act.js";
import { diceFields } from "./diceFields.js";
import { openTable } from "./open.js";
import { tableSchema } from "./state.js";
import { tableViews } from "./views/all.js";
import { membersOf } from "./views/desk.js";

/** One table of the flood game: `floodGroups/{groupId}`. */
export const floodTable = defineCustomGame({
  contract: floodGroupContract,
  format: { version: 1, schema: tableSchema },
  rulesVersion: 1,
  open: openTable,
  act: actOnTable,
  fields: diceFields,
  views: tableViews,
  history: ["groupRounds", "playerRounds", "houseRounds", "houseRisks"],
  retracted: ({ removedSeats = [] }) =>
    removedSeats.map(({ round, seat }) => `playerRounds/${round}_${seat}`),
  round: (table) => table.round.number,
  members: membersOf,
  codes: ({ joinCode, seats }) => [joinCode, ...seats.map(({ rejoinCode }) => rejoinCode)],
  inPlay: (table) => !table.ended,
});
