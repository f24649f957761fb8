export const WORLDS = "footballWorlds";

export const worldPath = (worldId: string): string => `${WORLDS}/${worldId}`;

export const clubPath = (worldId: string, clubId: string): string => `${worldPath(worldId)}/clubs/${clubId}`;

export const divisionPath = (worldId: string, number: number): string =>
  `${worldPath(worldId)}/divisions/${number}`;

/** The id of the world that a document lies in. */
export const worldIdIn = (path: string): string => path.split("/")[1] ?? "";
