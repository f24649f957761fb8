import { expect, test, vi } from "vitest";
import { checkScenario } from "../../functions/src/flood/index.js";
import {
  checkSheets,
  helpTab,
  scenarioTabs,
  workbookBook,
} from "../../functions/src/flood/workbook/index.js";
import { nextOpening } from "../../functions/src/football/clock/calendar.js";
import { foundNpcClub } from "../../functions/src/football/club/founding.js";
import { foundClubsOf, playWeek } from "../../functions/src/football/simulation/chairmen.js";
import { MemoryWorld } from "../../functions/src/football/simulation/memoryWorld.js";
import { phasesOf } from "../../functions/src/football/world/phases.js";
import { cautionsAbout, readExperimentFile } from "../../functions/src/market/index.js";
import { workbookOf } from "../../reports/index.js";
import { readWorkbook } from "../../reports/readWorkbook/index.js";
import seed from "../../seed/flood/scenario-2025.json";
import study from "../../seed/market/whole-study.json";
import "../../web/src/flood/host/scenarios/phrases.js";
import "../../web/src/football/phrases.js";
import "../../web/src/market/study/phrases.js";
import { laterTexts } from "../../web/src/ui/text.js";
import { told } from "../../web/src/ui/told.js";
import { birthplace } from "../football/clubs.js";

vi.hoisted(() => localStorage.setItem("roundkeeper-language", "nl"));
await laterTexts();

const ENGLISH =
  /\b(the|have|has|and|for|from|with|their|you|your|must|not|seats|players|win|sign|appoint|unknown|missing)\b/i;
const leftInEnglish = (texts: Iterable<string>) => [...texts].map(told).filter((text) => ENGLISH.test(text));

test("all that three seasons of a world write is told in Dutch", () => {
  const calendar = { weeksPerSeason: 14, windows: [{ firstWeek: 1, activity: [1, 1, 1, 1] }] };
  let now = {
    ...birthplace({ settings: { calendar, league: { divisionSize: 6 }, finance: { debtWeeks: 2 } } }),
    tick: 0,
  };
  const world = new MemoryWorld(Array.from({ length: 12 }, (_, index) => foundNpcClub(now, index)));
  for (const script of ["with spares", "idle"] as const) foundClubsOf(world, now, script);
  world.add({ ...world.club("spare3"), cash: -9e6, following: 60 });
  const texts = new Set<string>();
  for (let week = 0; week <= 44; week++, now = { ...now, tick: nextOpening(now) }) {
    for (const phase of phasesOf({ ...now, divisions: world.divisions.length, leagueStartedTick: null }))
      world.run(phase, now);
    playWeek(world, "with spares");
    for (const { paper } of world.clubs.flatMap(({ papers }) => papers) as any[])
      for (const text of [
        paper.text,
        paper.headline,
        paper.reason,
        ...(paper.lines ?? []).map(({ about }) => about),
      ])
        if (text) texts.add(text);
  }
  expect([...texts].join()).toMatch(/^(?=.*administrators have)(?=.*caretaker)(?=.*go up)(?=.*has joined)/);
  expect(leftInEnglish(texts)).toEqual([]);
});

test("names stay as they are, and amounts are written the Dutch way", () => {
  expect(told("Your £1.3m (£1,250,000) bid for A. <b>{x} was rejected. St. Mary have said no.")).toBe(
    "Je bod van £1.3m (£1.250.000) op A. <b>{x} is afgewezen. St. Mary heeft nee gezegd.",
  );
  expect(told("Nobody has ever had to write this.")).toBe("Nobody has ever had to write this.");
});

test("a scenario's help, and the problems of a spoilt workbook, are told in Dutch", () => {
  const tabs = scenarioTabs(checkScenario(seed).value);
  const notes = [helpTab(), tabs[0]].flatMap(({ rows }) =>
    rows.slice(1).flatMap((row) => (row[2] as string) ?? []),
  );
  expect(notes.filter((note) => told(note) === note)).toEqual([]);
  const problems = [null, "cheap", -5, 1.5, "#N/A", "U01"].flatMap((spoilt) =>
    [1, 2].flatMap((row) => {
      const changed = tabs.map((tab) => ({
        ...tab,
        rows: tab.rows.map((cells, i) =>
          i === row ? cells.map((cell, j) => (j > 0 ? spoilt : cell)) : cells,
        ),
      }));
      return checkSheets(workbookBook("a.xlsx", readWorkbook(workbookOf(changed)))).problems.map(
        ({ message }) => message,
      );
    }),
  );
  expect(new Set(problems).size).toBeGreaterThan(10);
  expect(leftInEnglish(new Set(problems))).toEqual([]);
});

/** The data with each of its values in turn replaced by `spoilt`. */
function spoiltCopies(data, spoilt) {
  if (typeof data !== "object") return [spoilt];
  const copy = (key, value) => Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: value });
  return [
    spoilt,
    ...Object.keys(data).flatMap((key) => spoiltCopies(data[key], spoilt).map((one) => copy(key, one))),
  ];
}

test("the problems of a spoilt study file, and the doubts about a sound one, are told in Dutch", () => {
  const settings = {
    ...study.settings,
    price: 10,
    lowValue: 4,
    challengeReward: 8,
    highQualProdCost: 6,
    subMarkets: 1,
  };
  const full = {
    ...study,
    seed: "1",
    settings,
    botSeats: { producers: 0 },
    redirectUrl: "https://example.org",
  };
  const findings = [
    undefined,
    "",
    "a/{prise}",
    "{warrants}",
    "reputation",
    -5,
    0,
    0.001,
    13,
    900,
    [],
    {},
    { x: 1 },
  ]
    .flatMap((spoilt) => spoiltCopies({ ...full, pay: { ...study.pay, budget: 500 } }, spoilt))
    .map(readExperimentFile)
    .flatMap((read) => (read.ok ? cautionsAbout(read.value) : read.problems));
  const messages = [...new Set(findings.map(({ message }) => message))];
  expect(messages.length).toBeGreaterThan(100);
  expect(messages.filter((message) => told(message) === message)).toEqual([]);
  // What the file says is quoted as it is.
  expect(messages.map(told).filter((text) => ENGLISH.test(text.replace(/"[^"…]*["…]/g, "")))).toEqual([]);
});
