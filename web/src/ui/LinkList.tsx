import type { ReactNode } from "react";
import { Card } from "./Card.js";
import { LinkRow, Rows } from "./Rows.js";

interface LinkListProps {
  readonly title: string;
  readonly links: readonly { href: string; title: string; about: string }[] | undefined;
}

/** Shows nothing until it has a link. */
export function LinkList({ title, links }: LinkListProps): ReactNode {
  if (!links?.length) return null;
  return (
    <Card title={title}>
      <Rows>
        {links.map((one) => (
          <LinkRow key={one.href} {...one} />
        ))}
      </Rows>
    </Card>
  );
}
