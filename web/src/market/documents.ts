import type {
  GameHandle,
  Market,
  MarketExperimentContract,
  MarketGameContract,
  Root,
  View,
} from "../../../client/index.js";

export type MarketHandle = Market<MarketGameContract>;
export type StudyHandle = GameHandle<MarketExperimentContract>;
export type StudyRoot = Root<MarketExperimentContract>;
export type StudyMonitorView = View<MarketExperimentContract, "monitor">;
export type MarketRoot = Root<MarketGameContract>;
export type Settings = MarketRoot["settings"];
export type Stage = MarketRoot["openStage"];
export type Player = View<MarketGameContract, "players">;
export type Producer = Extract<Player, { role: "producer" }>;
export type Consumer = Extract<Player, { role: "consumer" }>;
export type ProducerRound = View<MarketGameContract, "producerRounds">;
export type ConsumerRound = View<MarketGameContract, "consumerRounds">;

/** What a player's screens need. */
export interface SeatProps<P extends Player = Player> {
  readonly market: MarketHandle;
  readonly root: MarketRoot;
  readonly player: P;
}
