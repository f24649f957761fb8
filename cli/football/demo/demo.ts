import { resultOf } from "../../../client/common.js";
import { formatAmount, required } from "../../../functions/src/core/index.js";
import { describeDate, type WorldView } from "../../../functions/src/football/index.js";
import type { Backend } from "../../backend/backend.js";
import { JsonFile } from "../../files/jsonFile.js";
import type { Progress } from "../../output/progress.js";
import type { Report } from "../../output/report.js";
import { WorldDriver, type Chairman } from "../driver.js";
import { readWorldFile, SAMPLE_WORLD } from "../worldFile.js";
import { showLeague } from "./league.js";
import { showRecovery } from "./recovery.js";
import { showSale, showTransfers } from "./sale.js";
import { goToNextWindow, playWindow } from "./window.js";

const CLUB = {
  name: "Harbour Town",
  nation: "England",
  kit: { primary: "#003da5", secondary: "#ffffff" },
} as const;
const MANAGER = { name: "Alex Rowe", style: "possession" } as const;

/** The first is nearly always enough, but a club may have to wait for a bid. */
const MOST_WINDOWS = 6;

async function describeClub({ phone, clubId }: Chairman): Promise<string> {
  const club = required(await phone.view("clubs", clubId).get(), "club");
  const squad = `${club.squadSize} players rated ${club.rating}`;
  const staff = `${club.coaches.length} coaches, ${club.scouts.length} scouts`;
  return `A user founds ${club.name}: ${squad}, ${staff}, ${formatAmount(club.stadium.capacity)} seats at ${club.stadium.name}.`;
}

/** People go on to play in this world, so the server draws its seed. Only a test names one. */
export async function footballDemo(backend: Backend, progress: Progress, seed?: string): Promise<Report> {
  const plan = { ...readWorldFile(JsonFile.read(SAMPLE_WORLD)), ...(seed && { seed }) };
  progress.start("Football: creating a world and founding a club", 2);
  const world = await WorldDriver.create(backend, plan, "demo");
  progress.step();
  const chairman = await world.found(CLUB);
  await resultOf(chairman.phone.act("appointManager", MANAGER));
  const founding = await describeClub(chairman);
  progress.step();

  const recovery = await showRecovery(world, chairman, progress);
  const nextWindow = (): Promise<WorldView> =>
    goToNextWindow(world, plan.settings.calendar.weeksPerSeason, progress);
  let offer = await playWindow(world, chairman, progress);
  for (let windows = 1; !offer && windows < MOST_WINDOWS; windows++) {
    await nextWindow();
    offer = await playWindow(world, chairman, progress);
  }
  const sale = await showSale(world, chairman, required(offer, "NPC bid in the sample world"));
  const transfers = await showTransfers(chairman);
  const league = await showLeague(chairman);
  const { date } = await world.read();

  const heading = `Football: ${plan.name}, with ${plan.npcClubs} NPC clubs (${world.path})`;
  const ending = `The world now stands in ${describeDate(date)}, with a window open. \`roundkeeper tick\` moves it on.`;
  return {
    json: {
      path: world.path,
      recovery: recovery.json,
      league: league.json,
      sale: sale.json,
      transfers: transfers.json,
    },
    text: [`${heading}\n${founding}`, recovery.text, league.text, sale.text, transfers.text, ending].join(
      "\n\n",
    ),
  };
}
