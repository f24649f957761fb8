import type { FloodScenarioContract, Root } from "../../../../../client/common.js";
import { useClient } from "../../../backend/session.js";
import { useLive } from "../../../backend/useLive.js";
import { intl, language } from "../../../ui/text.js";

export type WholeScenario = Root<FloodScenarioContract>["scenario"];

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly load: () => Promise<WholeScenario>;
  /** For one in the host's own library. */
  readonly stored?: Root<FloodScenarioContract>;
}

const FILES = import.meta.glob<WholeScenario>("../../../../../seed/flood/scenario-*.json", {
  import: "default",
});

/** Those in the host's language first, and then the newest. A file is named like scenario-2025.nl.json. */
const SHIPPED: Listed[] = Object.entries(FILES)
  .map(([path, load]) => {
    const [, year = "", written = "en"] = /scenario-(\d+)(?:\.(\w+))?\.json/.exec(path) ?? [];
    const name = `Where We Move ${year} (${intl.formatDisplayName(written, { type: "language" })})`;
    return { id: `${year}-${written}`, name, load, order: Number(year) + (written === language ? 1_000 : 0) };
  })
  .sort((a, b) => b.order - a.order);

/** The scenarios that ship with the app, and after them the host's own. */
export function useScenarios(): Listed[] {
  const stored = useLive(useClient().hosted("floodScenarios")) ?? [];
  const own = stored
    .toSorted((a, b) => Number(b.data.createdAt) - Number(a.data.createdAt))
    .map(({ id, data }) => ({
      id,
      name: data.name,
      load: () => Promise.resolve(data.scenario),
      stored: data,
    }));
  return [...SHIPPED, ...own];
}
