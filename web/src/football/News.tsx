import type { ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { Row } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { WorldProps } from "./documents.js";
import { Paged } from "./Paged.js";
import { latestNews } from "./queries.js";
import { dateText } from "./wording.js";
import { told } from "../ui/told.js";

export function News({ world }: WorldProps): ReactNode {
  return (
    <Card title={t("News")}>
      <Paged
        upTo={(limit) => world.views("news", { ...latestNews, limit })}
        empty={t("There is no news yet.")}
      >
        {(stories) =>
          stories
            .toSorted(
              ({ data: a }, { data: b }) =>
                b.tick - a.tick || (b.order ?? 0) - (a.order ?? 0) || (b.number ?? 0) - (a.number ?? 0),
            )
            .map(({ id, data: { headline, text, date } }) => (
              <Row key={id} title={told(headline)} about={dateText(date)}>
                <p>{told(text)}</p>
              </Row>
            ))
        }
      </Paged>
    </Card>
  );
}
