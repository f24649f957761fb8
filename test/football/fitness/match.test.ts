import { expect, test } from "vitest";
import { fitnessAfterMatch } from "../../../functions/src/football/fitness.js";
import { defaultSettings } from "../../../functions/src/football/settings/settings.js";

test.each([
  { fitness: 99, stamina: 65, minutes: 90, left: 74 },
  { fitness: 99, stamina: 90, minutes: 90, left: 79 },
  { fitness: 99, stamina: 65, minutes: 18, left: 94 },
  { fitness: 99, stamina: 65, minutes: 0, left: 99 },
  { fitness: 10, stamina: 65, minutes: 120, left: 0 },
])("$minutes minutes at stamina $stamina take fitness $fitness to $left", ({ minutes, left, ...player }) => {
  expect(fitnessAfterMatch(player, minutes, defaultSettings.fitness)).toBe(left);
});
