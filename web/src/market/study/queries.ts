// A study may have ten thousand participants, so its lists are read a page at a time, the newest first.
import type { Query } from "../../../../functions/src/core/index.js";

type Shape = Omit<Query, "collection">;

export const PAGE = 50;

export const latestMarkets = (limit: number): Shape => ({ orderBy: [["group", "desc"]], limit });

/** An empty status stands for all. */
export const latestParticipants = (status: string, limit: number): Shape => ({
  where: status ? [["status", "==", status]] : [],
  orderBy: [["number", "desc"]],
  limit,
});

export const pausedMarkets: Shape = { where: [["paused", "==", true]], limit: PAGE };
