// A seller of your own: roundkeeper simulate market --bot examples/marketBot.ts
import type { OwnBot } from "roundkeeper/market";

/** Earns good reviews with high quality, and cashes them in during the last round. Buyers are left to the study's bots. */
export const offer: OwnBot["offer"] = ({ me, history, settings }) => {
  const quality = history.length + 1 < settings.rounds ? "high" : "low";
  const option = me.options.find((one) => one.quality === quality && !one.warrant && one.affordable);
  return { quality: option ? quality : "none" };
};

export const rebrand: OwnBot["rebrand"] = () => ({ changedBrand: false });
