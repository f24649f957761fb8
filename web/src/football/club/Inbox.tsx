import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Badge, Card } from "../../ui/Card.js";
import { t } from "../../ui/text.js";
import type { ClubProps } from "../documents.js";
import { Paged } from "../Paged.js";
import { latestPapers } from "../queries.js";
import { dateText } from "../wording.js";
import { told } from "../../ui/told.js";

export function Inbox({ world, seat, readUpTo }: ClubProps & { readUpTo: number }): ReactNode {
  // What was new as the inbox opened stays marked for as long as it is open.
  const [readBefore] = useState(readUpTo);
  const upTo = (limit: number) => world.views("messages", { ...latestPapers(seat), limit });
  const newest = useList(upTo(1))?.[0]?.number ?? 0;
  const markRead = useEffectEvent(() => {
    if (newest > readUpTo) world.act("markRead", { number: newest }).catch(console.warn);
  });
  useEffect(() => markRead(), [newest]);
  return (
    <Card title={t("Inbox")}>
      <Paged upTo={upTo} empty={t("There are no messages.")}>
        {(messages) =>
          messages.map(({ data: { number, date, text } }) => (
            <li key={number}>
              <p>
                {number > readBefore && <Badge tone="warn">{t("New")}</Badge>} {told(text)}
                <small>{dateText(date)}</small>
              </p>
            </li>
          ))
        }
      </Paged>
    </Card>
  );
}
