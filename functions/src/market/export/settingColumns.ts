import type { Cell, Column } from "../../core/index.js";
import { settingsSchema, SWITCHES, type Settings } from "../settings.js";
import { TIMED_STAGES } from "../stage.js";
import { column } from "./columns.js";

/** The settings of a block, or of each block of a market. */
export interface SettingsRow {
  readonly settings: readonly Settings[];
}

const { treatment, priceRange, secondsByStage, ...plain } = settingsSchema.shape;
type PlainSetting = keyof typeof plain;
const UNSET: Partial<Record<PlainSetting, Cell>> = { ...SWITCHES, practiceRounds: 0 };

/** It is empty where the blocks differ. */
function setting(name: string, about: string, valueIn: (settings: Settings) => Cell): Column<SettingsRow> {
  return column(name, about, ({ settings }) => {
    const [value = null, ...others] = new Set(settings.map(valueIn));
    return others.length > 0 ? null : value;
  });
}

function plainColumn(name: PlainSetting): Column<SettingsRow> {
  return setting(name, plain[name].description ?? "", (settings) => settings[name] ?? UNSET[name] ?? null);
}

/** An optional setting has a column only if one of the rows has it. */
export function settingColumns(rows: readonly SettingsRow[]): Column<SettingsRow>[] {
  const isUsed = (name: keyof Settings): boolean =>
    rows.some((row) => row.settings.some((one) => one[name] !== undefined));
  const isOptional = (name: PlainSetting): boolean => plain[name].def.type === "optional";
  const names = Object.keys(plain) as PlainSetting[];
  const stageColumns = TIMED_STAGES.map((stage) =>
    setting(
      `seconds${stage}`,
      `The longest that ${stage} lasts`,
      (one) => one.secondsByStage?.[stage] ?? one.stageSeconds,
    ),
  );
  const options = names.filter((name) => isOptional(name) && isUsed(name));
  return [
    setting("rules", `warrants or reputation. ${treatment.description}`, (one) => one.treatment),
    ...names.filter((name) => !isOptional(name)).map(plainColumn),
    setting(
      "minPrice",
      "The start of priceRange; empty if the price is fixed",
      (one) => one.priceRange?.min ?? null,
    ),
    setting(
      "maxPrice",
      "The end of priceRange; empty if the price is fixed",
      (one) => one.priceRange?.max ?? null,
    ),
    ...options.filter((name) => name === "practiceRounds").map(plainColumn),
    ...(isUsed("secondsByStage") ? stageColumns : []),
    ...options.filter((name) => name !== "practiceRounds").map(plainColumn),
  ];
}
