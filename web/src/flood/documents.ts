import type { FloodGroupContract, FloodTable, Root, View } from "../../../client/common.js";

export type TableHandle = FloodTable<FloodGroupContract>;
export type Group = Root<FloodGroupContract>;
export type Step = Group["step"];
export type Scenario = View<FloodGroupContract, "scenario">;
export type PlayerRound = View<FloodGroupContract, "playerRounds">;
export type Line = PlayerRound["lines"][number];
export type Request = PlayerRound["requests"][number];
export type Explanation = NonNullable<PlayerRound["explanation"]>;
export type House = View<FloodGroupContract, "houseGroups">;
export type Desk = View<FloodGroupContract, "desk">;
export type DeskSeat = Desk["seats"][number];

/** What most screens of a table need. */
export interface TableProps {
  readonly table: TableHandle;
  readonly group: Group;
  readonly scenario: Scenario;
}

/** The same, with one seat's open round. */
export interface SeatProps extends TableProps {
  readonly account: PlayerRound;
}

/** The same, for the facilitator. */
export interface DeskProps extends TableProps {
  readonly desk: Desk;
}
