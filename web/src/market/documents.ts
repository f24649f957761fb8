import type {
  GameHandle,
  Market,
  MarketExperimentContract,
  MarketGameContract,
  Root,
  View,
} from "../../../client/common.js";

export type MarketHandle = Market<MarketGameContract>;
export type StudyHandle = GameHandle<MarketExperimentContract>;
export type Participant = View<MarketExperimentContract, "participants">;
export type Path = View<MarketExperimentContract, "path">;
export type Question = NonNullable<Path["quiz"]>["questions"][number];
export type Answers = NonNullable<Participant["survey"]>;
export type MarketRoot = Root<MarketGameContract>;
export type Settings = MarketRoot["settings"];
export type Stage = MarketRoot["openStage"];
export type Player = View<MarketGameContract, "players">;
export type Producer = Extract<Player, { role: "producer" }>;
export type Consumer = Extract<Player, { role: "consumer" }>;
export type ProducerRound = View<MarketGameContract, "producerRounds">;
export type ConsumerRound = View<MarketGameContract, "consumerRounds">;

export type Purchase = ConsumerRound["purchases"][number];
export type Listing = View<MarketGameContract, "listings">["listings"][number];

/** What the screens of a study's host need. */
export interface StudyProps {
  readonly study: StudyHandle;
  readonly root: Root<MarketExperimentContract>;
  readonly monitor: View<MarketExperimentContract, "monitor">;
}

/** What a player's screens need. */
export interface SeatProps<P extends Player = Player> {
  readonly market: MarketHandle;
  readonly root: MarketRoot;
  readonly player: P;
}
