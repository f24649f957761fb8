import { type Client, type Live } from "../../../../../client/common.js";
import { readTable, type TableTranscript } from "../../../../../functions/src/flood/index.js";
import { type Reader } from "../../../../../functions/src/core/index.js";
import type { Desk } from "../../documents.js";

/** All that a facilitator may read of these tables, as the export and the debrief take it. */
export const transcriptsOf = (reader: Reader, ids: readonly string[]): Promise<TableTranscript[]> =>
  Promise.all(ids.map((id) => readTable(reader, id)));

/**
 * The transcripts, read again whenever a table's figures can have changed. Every input changes a table's desk, but
 * only a close, and an input after the roll, change a round that has been played.
 */
export function liveTranscripts(
  client: Client,
  reader: Reader,
  ids: readonly string[],
): Pick<Live<TableTranscript[]>, "key" | "watch"> {
  return {
    key: `transcripts of ${ids.join()}`,
    watch(next, fail = console.error) {
      const transcripts = new Map<string, TableTranscript>();
      const stamps = new Map<string, string>();
      async function refresh(id: string, desk: Desk | undefined): Promise<void> {
        const { round, ended, rolled } = (await client.floodTable(id).root().get()) ?? {};
        const stamp = JSON.stringify([round, ended, (rolled || ended) && desk?.journal.at(-1)?.number]);
        if (stamps.get(id) === stamp) return;
        stamps.set(id, stamp);
        const transcript = await readTable(reader, id);
        // A later read has begun, or nobody is watching any more.
        if (stamps.get(id) !== stamp) return;
        transcripts.set(id, transcript);
        if (transcripts.size === ids.length) next(ids.flatMap((one) => transcripts.get(one) ?? []));
      }
      const stops = ids.map((id) =>
        client
          .floodTable(id)
          .view("desk", "current")
          .watch((desk) => void refresh(id, desk).catch(fail), fail),
      );
      return () => {
        stamps.clear();
        for (const stop of stops) stop();
      };
    },
  };
}
