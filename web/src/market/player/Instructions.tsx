import type { ReactNode } from "react";
import type { Player, Settings } from "../documents.js";

function ForProducers({ settings }: { settings: Settings }): ReactNode {
  const { highQualProdCost, lowQualProdCost, warrantCost, warrantPremium, challengeReward } = settings;
  return (
    <>
      <p>
        Each round you make one product: high quality costs you <b>{highQualProdCost}</b> and low quality{" "}
        <b>{lowQualProdCost}</b>, however many you sell. Both are advertised as high quality. Buyers find out,
        and can review your brand.
      </p>
      {settings.treatment === "warrants" && (
        <p>
          A warrant backs your claim. It costs <b>{warrantCost}</b> and adds <b>{warrantPremium}</b> to your
          price. If the product is of low quality, you pay <b>{challengeReward}</b> to each buyer who
          challenges it.
        </p>
      )}
      <p>Your score is your profit. Between rounds you may start again under a new name, without reviews.</p>
    </>
  );
}

function ForConsumers({ settings }: { settings: Settings }): ReactNode {
  const { highValue, lowValue, challengeCost, challengeReward } = settings;
  return (
    <>
      <p>
        Every producer claims high quality, and you learn the truth only after buying. A high-quality item is
        worth <b>{highValue}</b> points to you, and a low-quality one <b>{lowValue}</b>. Your score is that
        worth, less the price.
      </p>
      {settings.treatment === "warrants" && (
        <p>
          You can challenge an item that has a warrant. If it is of low quality you win{" "}
          <b>{challengeReward}</b>; if not, you lose a fee of <b>{challengeCost}</b>.
        </p>
      )}
      <p>Reviews show what earlier buyers found, but a producer can shed them by changing name.</p>
    </>
  );
}

export function Instructions({ role, settings }: { role: Player["role"]; settings: Settings }): ReactNode {
  return role === "producer" ? <ForProducers settings={settings} /> : <ForConsumers settings={settings} />;
}
