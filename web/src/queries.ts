// The queries that the flood and market screens share. Production answers only those with an index, so all are tested.
import type { Query } from "../../functions/src/core/index.js";

type Shape = Omit<Query, "collection">;

export const ofSeat = (seat: string): Shape => ({ where: [["seat", "==", seat]] });

export const ofRound = (round: number): Shape => ({ where: [["round", "==", round]] });

/** A roll changes the other houses too, and on Firebase each phone that listens is billed for that. */
export const releasedHouses: Shape = { where: [["status", "in", ["onMarket", "owned", "offMarket"]]] };
