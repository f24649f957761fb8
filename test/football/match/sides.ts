import { randomFor } from "../../../functions/src/core/index.js";
import {
  automaticTactics,
  defaultMatchSettings,
  pickTeam,
  playMatch,
  type Candidate,
  type Tactics,
  type TeamSheet,
} from "../../../functions/src/football/match/index.js";
import { ATTRIBUTES } from "../../../functions/src/football/players/player.js";
import { POSITIONS } from "../../../functions/src/football/players/position.js";

export const settings = defaultMatchSettings;

/** Three alike players for each position, with ids such as "CB2", so that every formation is as well manned. */
export function evenSquad(change: Partial<Candidate> = {}): Candidate[] {
  return POSITIONS.flatMap((position) =>
    [1, 2, 3].map((number) => ({
      id: `${position}${number}`,
      name: `${position} ${number}`,
      position,
      overall: 70,
      fitness: 99,
      stamina: 70,
      attributes: ATTRIBUTES.map(() => 60),
      ...change,
    })),
  );
}

export const changed = (squad: Candidate[], id: string, change: Partial<Candidate>) =>
  squad.map((player) => (player.id === id ? { ...player, ...change } : player));

export function side(squad = evenSquad(), tactics: Partial<Tactics> = {}): TeamSheet {
  const sheet = pickTeam(squad, { ...automaticTactics("direct"), formation: "4-4-2", ...tactics }, settings);
  return { ...sheet, styleFit: 0.5 };
}

export function play(home: TeamSheet, away: TeamSheet, times: number, rules = settings) {
  const random = randomFor("sides", home.formation, home.style);
  return Array.from({ length: times }, () => playMatch(random, { home, away }, rules));
}

/** The share of matches that the first side wins, less the share that it loses, on neutral ground by default. */
export function lead(
  one: TeamSheet,
  other: TeamSheet,
  rules = { ...settings, homeAdvantage: 0, awayCards: 0 },
) {
  const reports = play(one, other, 2500, rules);
  return (
    reports.reduce((sum, { home, away }) => sum + Math.sign(home.goals - away.goals), 0) / reports.length
  );
}
