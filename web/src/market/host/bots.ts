import { resultOf, type Client } from "../../../../client/common.js";
import { playerSession } from "../../backend/accounts.js";
import { goTo } from "../../shell/route.js";
import { t } from "../../ui/text.js";
import type { Player } from "../documents.js";

/** A varied cast for each side of the market. */
export const BOTS = {
  producer: ["adaptive", "honest", "cheating", "cheat-and-rebrand", "learning"],
  consumer: ["adaptive", "trusting", "sceptical", "challenging"],
} as const;

export const BOT_NAMES: Record<(typeof BOTS)[Player["role"]][number] | "agent" | "own", string> = {
  adaptive: t("Adapts to its payoffs"),
  agent: t("Outside agent"),
  own: t("Your own"),
  honest: t("Honest"),
  cheating: t("Cheats"),
  "cheat-and-rebrand": t("Cheats and changes name"),
  learning: t("Learns"),
  trusting: t("Trusting"),
  sceptical: t("Sceptical"),
  challenging: t("Challenges"),
};

/** The host's account opens the market, and this browser's player takes its one free seat. */
export async function playAgainstBots(host: Client, role: Player["role"]): Promise<void> {
  const producers = BOTS.producer.slice(0, 4).map((bot) => ({ bot }));
  const consumers = BOTS.consumer.slice(0, 3).map((bot) => ({ bot }));
  const market = host.market();
  const { joinCode } = await resultOf(
    market.act("create", {
      name: t("Market against bots"),
      settings: { rounds: 3 },
      producers: role === "producer" ? [{}, ...producers.slice(1, 3)] : producers,
      consumers: role === "consumer" ? [{}, ...consumers] : consumers,
    }),
  );
  const { client: player } = await playerSession();
  await resultOf(player.market(market.id).act("join", { code: joinCode ?? "" }));
  goTo("market", market.id);
}
