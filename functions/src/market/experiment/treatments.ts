// What holds for one treatment, once the study's own fields and the defaults are filled in.
import { required, sumOf } from "../../core/index.js";
import { layered, settingsFrom, type ChosenSettings, type Settings } from "../settings.js";
import type { Design, GroupSize, StudyBlock, Treatment } from "./design.js";

export const seatsIn = ({ producers, consumers }: GroupSize): number => producers + consumers;

export const treatmentNamed = ({ treatments }: Design, name: string): Treatment =>
  required(
    treatments.find((one) => one.name === name),
    "treatment",
  );

export const groupSizeOf = (design: Design, treatment: Treatment): GroupSize =>
  treatment.group ?? design.group;

export function reservedFor(kind: "botSeats" | "agents", design: Design, treatment: Treatment): GroupSize {
  const { producers = 0, consumers = 0 } = treatment[kind] ?? design[kind] ?? {};
  return { producers, consumers };
}

/** The seats of a group that are meant for people. */
export function peopleSeatsOf(design: Design, treatment: Treatment): GroupSize {
  const left = (side: keyof GroupSize): number =>
    groupSizeOf(design, treatment)[side] -
    reservedFor("botSeats", design, treatment)[side] -
    reservedFor("agents", design, treatment)[side];
  return { producers: left("producers"), consumers: left("consumers") };
}

/** The people that each side needs, for there to be a market. */
export function fewestPeople(design: Design, treatment: Treatment): GroupSize {
  const [size, people] = [groupSizeOf(design, treatment), peopleSeatsOf(design, treatment)];
  const needs = (side: keyof GroupSize): number =>
    Number(design.lobby.whenTimeIsUp !== "fill-with-bots" && people[side] === size[side]);
  return { producers: needs("producers"), consumers: needs("consumers") };
}

export function mayHaveBots(design: Design, treatment: Treatment): boolean {
  const isReserved = seatsIn(peopleSeatsOf(design, treatment)) < seatsIn(groupSizeOf(design, treatment));
  return isReserved || design.lobby.whenTimeIsUp === "fill-with-bots";
}

export const disclosureOf = (design: Design, treatment: Treatment): NonNullable<Design["discloseBots"]> =>
  treatment.discloseBots ?? design.discloseBots ?? "before";

export const tellsOfBots = (design: Design, treatment: Treatment): boolean =>
  mayHaveBots(design, treatment) && disclosureOf(design, treatment) === "before";

/** In the order of the file. */
export const blocksOf = (design: Design, treatment: Treatment): StudyBlock[] =>
  treatment.blocks ?? design.blocks ?? [];

export function chosenSettingsOf(design: Design, treatment: Treatment): ChosenSettings {
  const rounds = sumOf(blocksOf(design, treatment), (block) => block.rounds);
  return layered(design.settings, treatment.settings, { rounds: rounds || undefined });
}

/** Its settings in one block, or in each of its blocks, or else its only ones. */
export function settingsOf(design: Design, treatment: Treatment, block?: StudyBlock): Settings[] {
  const chosen = chosenSettingsOf(design, treatment);
  const blocks = block ? [block] : blocksOf(design, treatment);
  return blocks.length > 0
    ? blocks.map(({ settings }) => settingsFrom(chosen, settings))
    : [settingsFrom(chosen)];
}
