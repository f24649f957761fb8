import type { Page } from "playwright-core";
import { button, card, newPhone, openTab, tap } from "./phones.js";

export async function joinAs(name: string, link: string, options = {}) {
  const phone = await newPhone(link, options);
  await phone.getByRole("textbox").fill(name);
  await phone.getByRole("textbox").press("Enter");
  await phone.getByRole("heading", { level: 1, name }).waitFor();
  return phone;
}

export async function buy(phone: Page, house: string) {
  await tap(phone, new RegExp(`^${house} · `));
  await tap(phone, new RegExp(`^(Buy|Koop) ${house}$`));
}

export async function answerSurvey(phone: Page, send: string) {
  await button(phone, send).waitFor();
  for (const choice of await phone.getByRole("radio", { name: "2" }).all()) await choice.check();
  await tap(phone, send);
  await button(phone, send).waitFor({ state: "hidden" });
}

export async function enterDice(facilitator: Page, rain: number, river: number) {
  await facilitator.getByLabel("Rain die").fill(String(rain));
  await facilitator.getByLabel("River die").fill(String(river));
  await tap(facilitator, "Enter");
}

export async function openSeat(facilitator: Page, name: string) {
  await openTab(facilitator, "Players");
  const seat = card(facilitator, /^Players$/)
    .getByRole("listitem")
    .filter({ has: facilitator.getByText(name, { exact: true }) });
  await seat.getByText(name, { exact: true }).click();
  return seat;
}
