import type { ReactNode } from "react";
import { Badge, Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { dotted, list } from "../../ui/format.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { lossText, savingsText } from "../billText.js";
import type { PlayerRound, Scenario, SeatProps } from "../documents.js";
import { houseName, lineText, moneyIn } from "../wording.js";
import { isFlooded } from "./Damage.js";
import { isAboutWater } from "../../../../reports/wording/index.js";

const total = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);
const repairsOf = (account: PlayerRound): number => account.costPluvialDamage + account.costFluvialDamage;
const measuresOf = ({ lines }: PlayerRound): PlayerRound["lines"] =>
  lines.filter(({ kind }) => kind === "measure");

function homeText(scenario: Scenario, { house: code, lines }: PlayerRound): string {
  const house = houseName(scenario, code);
  if (!house) return t("You had no house.");
  return lines.some(({ kind }) => kind === "purchase")
    ? t("You moved into {house}.", { house })
    : t("You stayed in {house}.", { house });
}

function Chapter({ scenario, account }: { scenario: Scenario; account: PlayerRound }): ReactNode {
  const { round, explanation, satisfactionPluvialPenalty: rain, satisfactionFluvialPenalty: river } = account;
  const measures = measuresOf(account).map((line) => lineText(scenario, line));
  const loss = lossText(scenario, repairsOf(account), rain + river);
  const sentences = [
    homeText(scenario, account),
    measures.length > 0 && t("You bought: {measures}.", { measures: list(measures) }),
    loss && t("The dice cost you {loss}.", { loss }),
    explanation && savingsText(scenario, explanation),
  ];
  const verdict = isFlooded(account) ? (
    <Badge tone="bad">{isAboutWater(scenario) ? t("Flooded") : t("Hit")}</Badge>
  ) : (
    <Badge tone="good">{isAboutWater(scenario) ? t("Dry") : t("Spared")}</Badge>
  );
  return (
    <Row
      title={t("Round {round}", { round })}
      about={dotted(
        moneyIn(scenario)(account.spendableIncome),
        t("{penalty} satisfaction", { penalty: account.personalSatisfaction }),
      )}
      after={explanation && verdict}
    >
      <p>{sentences.filter(Boolean).join(" ")}</p>
    </Row>
  );
}

/** A player's last screen: their own game, from the rounds as they saw them. */
export function Story({
  group,
  scenario,
  account,
  accounts,
}: SeatProps & { accounts: PlayerRound[] }): ReactNode {
  const money = moneyIn(scenario);
  const rank = group.standings?.find(({ seat }) => seat === account.seat)?.rank;
  const paid = total(accounts.map(repairsOf));
  const spent = -total(accounts.flatMap(measuresOf).map((line) => line.money));
  const { luck } = account;
  const floods = accounts.filter(isFlooded).length;
  return (
    <Card title={t("Your story")}>
      {rank !== undefined && (
        <p>
          {t("You finished in place {rank} of {players} at your table.", {
            rank,
            players: group.standings?.length,
          })}{" "}
          {isAboutWater(scenario)
            ? t(
                "{floods, plural, =0 {Your house never flooded.} one {Your house flooded once.} other {Your house flooded # times.}}",
                { floods },
              )
            : t(
                "{floods, plural, =0 {Your house was never hit.} one {Your house was hit once.} other {Your house was hit # times.}}",
                { floods },
              )}{" "}
          {luck &&
            t("With your choices you could expect {expected} of repairs on average. The rest was luck.", {
              expected: money(luck.expectedCost),
            })}
        </p>
      )}
      <Stats of={{ [t("Repairs")]: money(paid), [t("Spent on measures")]: money(spent) }} />
      <Rows>
        {accounts.toReversed().map((one) => (
          <Chapter key={one.round} scenario={scenario} account={one} />
        ))}
      </Rows>
    </Card>
  );
}
