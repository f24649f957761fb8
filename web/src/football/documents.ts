import type { FootballWorldContract, GameHandle, Root, View } from "../../../client/common.js";

export type WorldHandle = GameHandle<FootballWorldContract>;
export type World = Root<FootballWorldContract>;
export type Club = View<FootballWorldContract, "clubs">;
export type Finances = View<FootballWorldContract, "finances">;
export type Listing = View<FootballWorldContract, "players">;
export type Squad = View<FootballWorldContract, "squads">;
export type SquadPlayer = Squad["players"][number];
export type Offer = View<FootballWorldContract, "offers">;
export type Standing = View<FootballWorldContract, "divisions">["table"][number];
export type Result = View<FootballWorldContract, "results">;
export type Report = NonNullable<Result["report"]>;
export type FormerChairman = View<FootballWorldContract, "formerChairmen">;
export type Position = Listing["position"];
export type Style = NonNullable<Club["manager"]>["style"];

export interface WorldProps {
  readonly world: WorldHandle;
  readonly root: World;
  /** The address of the chairman's or the operator's screens, which share many pages. */
  readonly base: string;
  /** The reader's own club. An operator has none. */
  readonly seat?: string;
}

export interface ClubProps extends WorldProps {
  readonly seat: string;
  readonly club: Club;
  readonly finances: Finances;
  readonly squad: Squad;
}
