import { referee, required, type Data, type Input, type Reader, type Views } from "../../core/index.js";
import { answersOf, basketsOf, newPlayersOf } from "../gameFile/moves.js";
import type { GameFile, RecordedTable } from "../gameFile/schema.js";
import type { Scenario } from "../scenario/schema.js";
import { floodTable } from "../table/game.js";
import type { Table } from "../table/state.js";
import { readTable, type TableTranscript } from "./transcript.js";

const SENT = { id: "file", uid: "facilitator", at: 0, now: 0 };

/** The documents that a table would have left, had its facilitator entered these moves. */
function documentsOf(scenario: Scenario, recorded: RecordedTable, id: string): Views {
  const documents: Record<string, Data> = {};
  let table: Table | undefined;
  function apply(input: Input): void {
    const outcome = referee(floodTable, table, input);
    if (!outcome.ok) throw new Error(`${recorded.name}: ${outcome.refusal.message}`);
    table = outcome.value.state;
    Object.assign(documents, outcome.value.views);
  }
  const act = (type: string, payload: object): void => apply({ kind: "action", type, payload, ...SENT });
  const keepViews = (): unknown => Object.assign(documents, floodTable.views(required(table, "table")));

  const payload = { name: recorded.name, scenario, players: newPlayersOf(recorded, 1) };
  apply({ kind: "open", type: "create", unitId: id, seed: id, payload, ...SENT });
  for (const [index, moves] of recorded.rounds.entries()) {
    const round = index + 1;
    if (round > 1) act("nextRound", { round: index });
    const lists = {
      seatPlayer: round > 1 ? newPlayersOf(recorded, round) : [],
      sell: moves.sales,
      buy: moves.purchases,
      buyMeasures: basketsOf(moves),
      answer: answersOf(moves),
    };
    for (const [type, list] of Object.entries(lists)) for (const move of list) act(type, { ...move, round });
    const values = { pluvialFloodIntensity: moves.dice.pluvial, fluvialFloodIntensity: moves.dice.fluvial };
    apply({ kind: "fields", ...SENT, id: String(round), values });
    keepViews();
  }
  act("endGame", { round: Math.max(recorded.rounds.length, 1) });
  keepViews();
  return documents;
}

/** The tables of a checked game file, played by today's rules. A file has no times, so they have no journal. */
export function transcriptsOfFile({ scenario, tables }: GameFile): Promise<TableTranscript[]> {
  return Promise.all(
    tables.map(async (recorded, index) => {
      const id = `table${index + 1}`;
      const documents = documentsOf(scenario, recorded, id);
      const keyOf = (path: string): string => path.split("/").slice(2).join("/");
      const reader: Reader = {
        get: (path) => Promise.resolve(documents[keyOf(path)]),
        list: (collection) =>
          Promise.resolve(
            Object.entries(documents).flatMap(([key, data]) =>
              key.startsWith(`${keyOf(collection)}/`) ? { id: key, data } : [],
            ),
          ),
      };
      return { ...(await readTable(reader, id)), journal: [] };
    }),
  );
}
