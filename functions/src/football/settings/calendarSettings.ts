import { z } from "zod";
import { whole } from "../setting.js";

const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, {
  error: ({ input }) => `${JSON.stringify(input)} is not a time of day such as "06:00"`,
});

const windowSchema = z.strictObject({
  firstWeek: z.int().min(1),
  activity: z
    .array(z.number().gt(0).max(1))
    .min(1)
    .max(104)
    .describe("How busy NPC clubs are in each of its weeks; the last is the deadline"),
});

const SUMMER = { firstWeek: 1, activity: [1, 0.75, 0.7, 0.6, 0.5, 0.45, 0.45, 0.5, 0.9] };
const WINTER = { firstWeek: 27, activity: [0.6, 0.35, 0.35, 0.6] };

export const calendarSettingsSchema = z
  .strictObject({
    slotTimes: z
      .array(timeOfDay)
      .length(3)
      .default(["06:00", "14:00", "22:00"])
      .describe("When slots 1, 2 and 3 fall due, in the world's time zone"),
    daysPerWeek: whole(1, [1, 28], "Real days in a game week"),
    weeksPerSeason: whole(52, [2, 104], "Weeks in a season"),
    seasonsPerEra: whole(10, [1, 100], "Seasons in an era"),
    firstWeek: whole(1, [1, 104], "The week of its first season in which the world begins"),
    windows: z.array(windowSchema).max(6).default([SUMMER, WINTER]).describe("Transfer windows, in order"),
  })
  .superRefine(({ slotTimes, weeksPerSeason, firstWeek, windows }, context) => {
    const fault = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    if (slotTimes.some((time, index) => time <= (slotTimes[index - 1] ?? ""))) {
      fault(["slotTimes"], `${slotTimes.join(", ")} must each be later than the one before`);
    }
    if (firstWeek > weeksPerSeason) {
      fault(["firstWeek"], `${firstWeek} is past the season's ${weeksPerSeason} weeks`);
    }
    let previousEnd = 0;
    for (const [index, window] of windows.entries()) {
      const end = window.firstWeek + window.activity.length - 1;
      const weeks = `weeks ${window.firstWeek} to ${end}`;
      if (window.firstWeek <= previousEnd)
        fault(["windows", index], `${weeks} must follow week ${previousEnd}`);
      if (end > weeksPerSeason) fault(["windows", index], `${weeks} run past the season's ${weeksPerSeason}`);
      previousEnd = end;
    }
  });
export type CalendarSettings = z.infer<typeof calendarSettingsSchema>;
