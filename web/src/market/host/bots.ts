import { resultOf, type Client } from "../../../../client/index.js";
import { playerSession } from "../../backend/accounts.js";
import { goTo } from "../../shell/route.js";
import { t } from "../../ui/text.js";
import type { Player } from "../documents.js";

/** A varied cast for each side of the market. */
export const BOTS = {
  producer: ["honest", "cheating", "cheat-and-rebrand", "learning"],
  consumer: ["trusting", "sceptical", "challenging"],
} as const;

export const BOT_NAMES: Record<(typeof BOTS)[Player["role"]][number], string> = {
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
  const producers = BOTS.producer.map((bot) => ({ bot }));
  const consumers = BOTS.consumer.map((bot) => ({ bot }));
  const market = host.market();
  const { joinCode } = await resultOf(
    market.act("create", {
      name: t("Market against bots"),
      settings: { rounds: 3 },
      producers: role === "producer" ? [{}, ...producers.slice(0, 2)] : producers,
      consumers: role === "consumer" ? [{}, ...consumers] : consumers,
    }),
  );
  const { client: player } = await playerSession();
  await resultOf(player.market(market.id).act("join", { code: joinCode ?? "" }));
  goTo("market", market.id);
}
