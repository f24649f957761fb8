import type { ComponentProps, ReactNode } from "react";
import { Steps } from "../ui/figures.js";
import { Page } from "../ui/Page.js";
import { Countdown } from "./Countdown.js";
import type { MarketHandle, MarketRoot } from "./documents.js";
import { isInRound, progressOf, ROUND_STAGES, STAGE_NAMES } from "./wording.js";

type MarketPageProps = ComponentProps<typeof Page> & {
  readonly market: MarketHandle;
  readonly root: MarketRoot;
};

/** A page under the market's stage and clock. */
export function MarketPage({ market, root, summary, ...page }: MarketPageProps): ReactNode {
  const { openStage, stageEndsAt, paused, settings } = root;
  const progress = progressOf(openStage, settings.rounds);
  return (
    <Page
      {...page}
      game="market"
      lead={progress}
      moment={progress}
      aside={<Countdown endsAt={stageEndsAt} paused={paused} timeUp={() => market.act("timeUp", {})} />}
      summary={
        <>
          {isInRound(openStage) && <Steps names={ROUND_STAGES} current={STAGE_NAMES[openStage.name]} />}
          {summary}
        </>
      }
    />
  );
}
