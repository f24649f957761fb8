import type { ComponentProps, ReactNode } from "react";
import { Steps } from "../ui/figures.js";
import { Page } from "../ui/Page.js";
import { Countdown } from "../ui/Countdown.js";
import type { MarketRoot } from "./documents.js";
import { isInRound, progressOf, ROUND_STAGES, STAGE_NAMES } from "./wording.js";

type MarketPageProps = ComponentProps<typeof Page> & {
  readonly root: MarketRoot;
};

/** A page under the market's stage and clock. */
export function MarketPage({ root, summary, aside, ...page }: MarketPageProps): ReactNode {
  const { openStage, stageEndsAt, paused, settings } = root;
  const progress = progressOf(openStage, settings);
  return (
    <Page
      {...page}
      game="market"
      lead={progress}
      moment={progress}
      aside={
        <>
          {aside}
          <Countdown endsAt={stageEndsAt} paused={paused} />
        </>
      }
      summary={
        <>
          {isInRound(openStage) && <Steps names={ROUND_STAGES} current={STAGE_NAMES[openStage.name]} />}
          {summary}
        </>
      }
    />
  );
}
