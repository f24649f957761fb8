import { z } from "zod";
import { LINES, type Line, type Position } from "../players/position.js";
import type { MatchSettings } from "./settings.js";
import { FORMATIONS, STYLES } from "./tactics.js";
import { fitnessCost, NOBODY, positionCost, tenths, type TeamSheet } from "./teamSheet.js";

const strengthSchema = z.object({
  players: z.number().describe("The mean overall of those who play there, by their share in it"),
  position: z.number().describe("Lost by players out of position"),
  fitness: z.number().describe("Lost by tired players"),
  formation: z.number(),
  style: z.number().describe("The style's own shift, and how well the eleven suit it"),
  matchUp: z.number().describe("The edge of formation and style on the other side's"),
  home: z.number(),
  day: z.number().optional().describe("In a match: how good a day the side had, by chance"),
  training: z.number().optional().describe("Only in the line that was drilled"),
  total: z.number().describe("The sum of the others"),
});
export type Strength = z.infer<typeof strengthSchema>;

export const strengthsSchema = z.record(z.enum(LINES), strengthSchema);
export type Strengths = z.infer<typeof strengthsSchema>;

/** How much each position takes part in goal, defence, midfield and attack. */
const SHARES: Record<Position, readonly [number, number, number, number]> = {
  GK: [1, 0, 0, 0],
  CB: [0, 1, 0, 0],
  FB: [0, 0.7, 0.15, 0.15],
  DM: [0, 0.35, 0.65, 0],
  CM: [0, 0.1, 0.8, 0.1],
  AM: [0, 0, 0.55, 0.45],
  W: [0, 0, 0.3, 0.7],
  ST: [0, 0, 0, 1],
};

export interface Occasion {
  readonly against: Pick<TeamSheet, "formation" | "style">;
  readonly atHome: boolean;
  readonly day: number;
}

function edgesOf({ formation, style }: TeamSheet, { against }: Occasion): number {
  return (
    Number(FORMATIONS[formation].beats.includes(against.formation)) +
    Number(STYLES[style].beats.includes(against.style))
  );
}

/** A side's four strengths, itemised. Without an occasion, they are what it brings to any match. */
export function strengthsOf(sheet: TeamSheet, settings: MatchSettings, occasion?: Occasion): Strengths {
  const suited = (sheet.styleFit - 0.5) * settings.styleFit;
  const edge = occasion ? edgesOf(sheet, occasion) * settings.matchUp : 0;
  const home = occasion?.atHome ? tenths(settings.homeAdvantage) : 0;
  const day = tenths(occasion?.day ?? 0);
  const places = sheet.eleven.map(({ playsAs, player }) => ({
    shares: SHARES[playsAs],
    overall: player?.overall ?? NOBODY,
    strange: player ? positionCost(player, playsAs, settings) : 0,
    tired: player ? fitnessCost(player, settings) : 0,
  }));

  function strengthIn(line: Line): Strength {
    const column = LINES.indexOf(line);
    const sum = { shares: 0, overall: 0, strange: 0, tired: 0 };
    for (const { shares, overall, strange, tired } of places) {
      const share = shares[column] ?? 0;
      sum.shares += share;
      sum.overall += share * overall;
      sum.strange += share * strange;
      sum.tired += share * tired;
    }
    const inGoal = line === "goal";
    const players = tenths(sum.overall / sum.shares);
    const position = tenths(-sum.strange / sum.shares);
    const fitness = tenths(-sum.tired / sum.shares);
    const formation = inGoal ? 0 : FORMATIONS[sheet.formation].shift[line];
    const style = inGoal ? 0 : tenths(STYLES[sheet.style].shift[line] + suited);
    const matchUp = inGoal ? 0 : tenths(edge);
    const training = sheet.drilled?.line === line ? tenths(sheet.drilled.points) : 0;
    const total = tenths(players + position + fitness + formation + style + matchUp + home + day + training);
    return {
      players,
      position,
      fitness,
      formation,
      style,
      matchUp,
      home,
      ...(day && { day }),
      ...(training && { training }),
      total,
    };
  }

  return {
    goal: strengthIn("goal"),
    defence: strengthIn("defence"),
    midfield: strengthIn("midfield"),
    attack: strengthIn("attack"),
  };
}

export const outlookSchema = z.object({
  midfieldLead: z.number().describe("Its midfield less theirs"),
  attackLead: z.number().describe("Its attack less their defence"),
  finishLead: z.number().describe("Its attack less their keeper"),
  shots: z.number().describe("The shots that the first two leads give it, on average"),
  scoring: z.number().describe("The share of its shots on target that go in, from the third"),
  goals: z.number().describe("The goals that it could expect at kick-off"),
});
export type Outlook = z.infer<typeof outlookSchema>;

/** Each further point of a lead counts less, and no lead counts for more than this, so routs stay believable. */
const LONGEST_LEAD = 16;

const counted = (lead: number): number => LONGEST_LEAD * Math.tanh(lead / LONGEST_LEAD);

/** The chances that a side's strengths give it against the other's. */
export function outlookOf(own: Strengths, other: Strengths, settings: MatchSettings): Outlook {
  const midfieldLead = tenths(own.midfield.total - other.midfield.total);
  const attackLead = tenths(own.attack.total - other.defence.total);
  const finishLead = tenths(own.attack.total - other.goal.total);
  const pressure = settings.perMidfield * counted(midfieldLead) + settings.perAttack * counted(attackLead);
  const shots = tenths(settings.shots * Math.exp(pressure));
  const scoring =
    Math.round(1000 * settings.scoring * Math.exp(settings.perFinish * counted(finishLead))) / 1000;
  const goals = Math.round(100 * shots * settings.onTarget * scoring) / 100;
  return { midfieldLead, attackLead, finishLead, shots, scoring, goals };
}
