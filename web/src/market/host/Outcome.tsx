import type { ReactNode } from "react";
import { CHART_STYLES, lineChart } from "../../../../reports/index.js";
import { number, percent } from "../../ui/format.js";
import { useList } from "../../backend/useLive.js";
import { Columns, Card } from "../../ui/Card.js";
import { Loading } from "../../ui/Loading.js";
import { Markup } from "../../ui/Markup.js";
import { t } from "../../ui/text.js";
import type { MarketHandle } from "../documents.js";
import { figuresByRound, type RoundFigures } from "./byRound.js";

/** What a lecturer would discuss once the market is over. */
export default function Outcome({ market }: { market: MarketHandle }): ReactNode {
  const [made, bought] = [useList(market.views("producerRounds")), useList(market.views("consumerRounds"))];
  if (!made || !bought) return <Loading />;
  const figures = figuresByRound(made, bought);
  const axis = { stepName: t("Round"), steps: figures.map((_, index) => number(index + 1)) };
  const series = (name: string, key: keyof RoundFigures) => ({
    name,
    values: figures.map((round) => round[key]),
  });
  const charts = [
    {
      title: t("How much was of high quality?"),
      format: percent,
      series: [series(t("Made"), "highMade"), series(t("Bought"), "highBought")],
    },
    {
      title: t("Who gained? Mean points"),
      format: (points: number) => number(points),
      series: [series(t("Producers"), "producers"), series(t("Consumers"), "consumers")],
    },
  ];
  return (
    <div className="hall">
      <style>{CHART_STYLES}</style>
      <Columns>
        {charts.map((chart) => (
          <Card key={chart.title}>
            <Markup of={lineChart({ ...axis, ...chart })} />
          </Card>
        ))}
      </Columns>
    </div>
  );
}
