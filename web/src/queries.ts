// The queries that the flood and market screens share. Production answers only those with an index, so all are tested.
import type { Query } from "../../functions/src/core/index.js";

type Shape = Omit<Query, "collection">;

export const ofSeat = (seat: string): Shape => ({ where: [["seat", "==", seat]] });

export const ofRound = (round: number): Shape => ({ where: [["round", "==", round]] });
