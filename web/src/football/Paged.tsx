import { useState, type ReactNode } from "react";
import type { Entry, Live } from "../../../client/common.js";
import { useLive } from "../backend/useLive.js";
import { Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";

interface PagedProps<T> {
  /** The list, cut off at this many. */
  readonly upTo: (limit: number) => Live<Entry<T>[]>;
  readonly pageSize?: number;
  readonly empty: string;
  readonly children: (entries: Entry<T>[]) => ReactNode[];
}

/** A list that grows by a page at a time. It stays one live query, so no row can slip between two pages. */
export function Paged<T>(props: PagedProps<T>): ReactNode {
  return <Pages key={props.upTo(1).key} {...props} />;
}

function Pages<T>({ upTo, pageSize = 20, empty, children }: PagedProps<T>): ReactNode {
  const [size, setSize] = useState(pageSize);
  // The one more tells whether there is another page.
  const heard = useLive(upTo(size + 1));
  const [kept, setKept] = useState(heard);
  if (heard && heard !== kept) setKept(heard);
  const hasMore = kept && (!heard || heard.length > size);
  return (
    <>
      <Rows empty={hasMore ? t("None so far.") : empty}>
        {kept ? children(kept.slice(0, size)) : undefined}
      </Rows>
      {hasMore && (
        <button className="quiet" aria-disabled={!heard} onClick={() => heard && setSize(size + pageSize)}>
          {t("Show more")}
        </button>
      )}
    </>
  );
}
