import type { ReactNode } from "react";
import { useList } from "../backend/useLive.js";
import { latestNews, latestPapers } from "../queries.js";
import { Card } from "../ui/Card.js";
import { Row, Rows } from "../ui/Rows.js";
import type { ClubProps, WorldProps } from "./documents.js";
import { dateText } from "./wording.js";

export function Inbox({ world, seat }: ClubProps): ReactNode {
  const messages = useList(world.views("messages", latestPapers(seat)));
  return (
    <Card title="Inbox">
      <Rows empty="There are no messages.">
        {messages?.map(({ number, date, text }) => (
          <li key={number}>
            <p>
              {text}
              <small>{dateText(date)}</small>
            </p>
          </li>
        ))}
      </Rows>
    </Card>
  );
}

export function News({ world }: WorldProps): ReactNode {
  const stories = useList(world.views("news", latestNews));
  return (
    <Card title="News">
      <Rows empty="There is no news yet.">
        {stories?.map(({ headline, text, date }, index) => (
          <Row key={index} title={headline} about={dateText(date)}>
            <p>{text}</p>
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
