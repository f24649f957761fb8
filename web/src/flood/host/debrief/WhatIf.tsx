import { useState, type ReactNode } from "react";
import { sumOf } from "../../../../../functions/src/core/index.js";
import { whatIf, type Debrief } from "../../../../../functions/src/flood/debrief/index.js";
import type { ByHazard, TableTranscript } from "../../../../../functions/src/flood/index.js";
import { whatIfChart, type Voice } from "../../../../../reports/flood/index.js";
import { Select } from "../../../ui/fields.js";
import { t } from "../../../ui/text.js";
import { dieName, HAZARDS, pairText } from "../../wording.js";
import { Markup } from "../../../ui/Markup.js";

interface WhatIfProps {
  readonly transcripts: readonly TableTranscript[];
  readonly debrief: Debrief;
  readonly voice: Voice;
}

const optionsOf = (numbers: readonly number[]): [string, string][] =>
  numbers.map((one) => [`${one}`, `${one}`]);

/** One table's bills for other dice. Nothing is sent to the server. */
export function WhatIf({ transcripts, debrief, voice }: WhatIfProps): ReactNode {
  const [picked, setPicked] = useState<{ table?: string; round?: number } & Partial<ByHazard<number>>>({});
  const tables = debrief.tables.filter(({ dice }) => dice.some(Boolean));
  const table = tables.find(({ id }) => id === picked.table) ?? tables[0];
  const rounds = debrief.rounds.filter((number) => table?.dice[number - 1]);
  const round = picked.round ?? rounds.at(-1) ?? 0;
  const real = table?.dice[round - 1];
  if (!table || !real) return <p>{t("No dice have fallen.")}</p>;

  const dice = { pluvial: picked.pluvial ?? real.pluvial, fluvial: picked.fluvial ?? real.fluvial };
  const bills = whatIf(
    transcripts.filter(({ id }) => id === table.id),
    round,
    dice,
  );
  const summary = t(
    "{houses, plural, one {# house is} other {# houses are}} hit, and repairs cost {cost}. The real dice ({dice}) hit {realHouses} and cost {realCost}. The game is not changed.",
    {
      dice: pairText(debrief.scenario, (hazard) => real[hazard]),
      houses: bills.filter(({ imagined }) => imagined.flooded).length,
      cost: voice.money(sumOf(bills, ({ imagined }) => imagined.cost)),
      realHouses: bills.filter((bill) => bill.real.flooded).length,
      realCost: voice.money(sumOf(bills, (bill) => bill.real.cost)),
    },
  );
  return (
    <>
      <div className="pickers">
        {tables.length > 1 && (
          <Select
            label={t("Table")}
            options={tables.map(({ id, name }) => [id, name] as const)}
            value={table.id}
            onChange={({ target }) => setPicked({ table: target.value })}
          />
        )}
        <Select
          label={t("Round")}
          options={optionsOf(rounds)}
          value={round}
          onChange={({ target }) => setPicked({ table: table.id, round: Number(target.value) })}
        />
        {HAZARDS.map((hazard) => (
          <Select
            key={hazard}
            label={dieName(debrief.scenario, hazard)}
            options={optionsOf(
              Array.from({ length: debrief.scenario.parameters[hazard].dieSides }, (_, face) => face + 1),
            )}
            value={dice[hazard]}
            onChange={({ target }) => setPicked({ ...picked, [hazard]: Number(target.value) })}
          />
        ))}
      </div>
      <p role="status">{summary}</p>
      <Markup of={whatIfChart(bills, voice)} />
    </>
  );
}
