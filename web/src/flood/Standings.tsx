import type { ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { number } from "../ui/format.js";
import { Row, Rows } from "../ui/Rows.js";
import type { Group } from "./documents.js";

export function Standings({ group, seat }: { group: Group; seat?: string }): ReactNode {
  return (
    <Card title="Final satisfaction">
      <Rows empty="Nobody played at this table.">
        {group.standings?.map((player) => (
          <Row
            key={player.seat}
            before={<span className="token">{player.rank}</span>}
            title={player.name}
            about={player.seat === seat && "You"}
            after={<span className="figure">{number(player.satisfaction)}</span>}
          />
        ))}
      </Rows>
    </Card>
  );
}
