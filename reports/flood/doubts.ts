import { USUAL_PLAYERS, type Doubt, type Scenario } from "../../functions/src/flood/index.js";
import { hazardName, type Wording } from "../wording/index.js";
import { householdName } from "./voice.js";

export function doubtText(scenario: Scenario, doubt: Doubt, wording: Wording): string {
  const { t } = wording;
  switch (doubt.kind) {
    case "few-houses":
      return t(
        "Round 1 has {houses, plural, one {# house} other {# houses}}, so at a table of {players} some get none.",
        { houses: doubt.houses, players: USUAL_PLAYERS },
      );
    case "too-dear":
      return t("{household} cannot afford any house in round 1, and so cannot win.", {
        household: householdName(scenario, doubt.welfareType, wording),
      });
    case "harmless":
      return t(
        "{hazard}: its die hardly ever beats a house’s protection, so measures against it are useless.",
        { hazard: hazardName(scenario, doubt.hazard, wording) },
      );
    case "certain":
      return t("{hazard}: its die beats every house’s protection in nearly every round.", {
        hazard: hazardName(scenario, doubt.hazard, wording),
      });
    case "slow-mortgage":
      return t("Less than 1% of a mortgage is repaid in a round. For a tenth, write 10.");
  }
}
