import type { FootballWorldContract, GameHandle, Root, View } from "../../../client/index.js";

export type WorldHandle = GameHandle<FootballWorldContract>;
export type World = Root<FootballWorldContract>;
export type Club = View<FootballWorldContract, "clubs">;
export type Finances = View<FootballWorldContract, "finances">;
export type Listing = View<FootballWorldContract, "players">;
export type SquadPlayer = View<FootballWorldContract, "squads">["players"][number];
export type Offer = View<FootballWorldContract, "offers">;

export interface WorldProps {
  readonly world: WorldHandle;
  readonly root: World;
}

export interface ClubProps extends WorldProps {
  /** The club's id. */
  readonly seat: string;
  readonly finances: Finances;
}
