import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Stats } from "../../ui/figures.js";
import { Form, type Entries } from "../../ui/Form.js";
import { list, percent } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Style } from "../documents.js";
import { LINES, StrengthTable } from "../league/Strengths.js";
import { absenceText, points, STYLES, wordFor } from "../wording.js";
import { Pitch } from "./Pitch.js";
import type { Lineup, Tactics } from "./swap.js";

type LineUpProps = ClubProps & Lineup;

const AUTOMATIC = "";

const hasPicks = ({ eleven }: Tactics): boolean => eleven.some(Boolean);

/** Which others a formation or style has the edge on, and which have the edge on it. */
function edgeText(
  plans: readonly { name: string; beats: readonly string[] }[] = [],
  name: string,
): string | undefined {
  const plan = plans.find((one) => one.name === name);
  const named = (names: readonly string[]): string =>
    list(names.map((one) => wordFor(STYLES, one).toLowerCase()));
  const feared = plans.filter(({ beats }) => beats.includes(name)).map((one) => one.name);
  return (
    plan &&
    t("Good against {beats}. Weak against {feared}.", { beats: named(plan.beats), feared: named(feared) })
  );
}

function GamePlan({ world, root: { league }, tactics, sheet }: LineUpProps): ReactNode {
  const formationOf = (form: Entries) => (form.text("formation") || null) as Tactics["formation"];
  const losesPicks = (form: Entries): boolean => hasPicks(tactics) && formationOf(form) !== tactics.formation;
  const formations = league?.formations.map(({ name }) => [name, name] as const) ?? [];
  return (
    <Card title={t("Formation and style")}>
      <Form
        submit={t("Save")}
        held={{ formation: tactics.formation ?? AUTOMATIC, style: tactics.style }}
        done={t("Your team plays this way until you change it.")}
        confirm={(form) =>
          losesPicks(form)
            ? {
                title: t("Change the formation?"),
                body: t("Your own picks are cleared, and the manager picks an eleven for the new formation."),
                yes: t("Change it"),
              }
            : undefined
        }
        send={(form) =>
          world.act("setTactics", {
            formation: formationOf(form),
            style: form.text("style") as Style,
            eleven: losesPicks(form) ? [] : tactics.eleven,
          })
        }
      >
        {(draft) => (
          <>
            <Select
              label={t("Formation")}
              name="formation"
              options={[[AUTOMATIC, t("Whichever suits the squad")], ...formations]}
              hint={edgeText(league?.formations, draft.text("formation"))}
            />
            <Select
              label={t("Playing style")}
              name="style"
              options={STYLES}
              hint={[
                edgeText(league?.styles, draft.text("style")),
                draft.text("style") === sheet.style &&
                  t("It suits your eleven {fit}, where 50% is ordinary.", { fit: percent(sheet.styleFit) }),
              ]
                .filter(Boolean)
                .join(" ")}
            />
          </>
        )}
      </Form>
    </Card>
  );
}

export function LineUp(props: ClubProps): ReactNode {
  const { world, squad } = props;
  if (!squad.lineup) {
    return (
      <Card title={t("Your eleven")}>
        <p>{t("You can pick your team once the world’s clock has moved on.")}</p>
      </Card>
    );
  }
  const { sheet, strengths } = squad.lineup;
  // A pick who has left the club since is no pick any more.
  const eleven = squad.lineup.tactics.eleven.map(
    (id) => squad.players.find((player) => player.id === id)?.id ?? null,
  );
  const tactics = { ...squad.lineup.tactics, eleven };
  const lineup = { tactics, sheet, strengths };
  const missed = squad.players.filter((player) => tactics.eleven.includes(player.id) && absenceText(player));
  return (
    <>
      <Card title={t("Your eleven: {formation}", { formation: sheet.formation })}>
        <Pitch {...props} lineup={lineup} />
        <small>
          {t(
            "Tap two players to swap them. Your picks have a ring, and the manager picks the rest before each match. Amber means tired or out of position.",
          )}
        </small>
        {missed.length > 0 && (
          <p className="notice" data-tone="warn">
            {t("{names} cannot play, so the manager has filled the gap.", {
              names: list(missed.map(({ name }) => name)),
            })}
          </p>
        )}
        {hasPicks(tactics) && (
          <MoveButton quiet small send={() => world.act("setTactics", { ...tactics, eleven: [] })}>
            {t("Let the manager pick all eleven")}
          </MoveButton>
        )}
      </Card>
      <Card title={t("Strengths")}>
        <Stats of={Object.fromEntries(LINES.map(([line, name]) => [name, points(strengths[line].total)]))} />
        <Fold title={t("Where they come from")}>
          <StrengthTable label={t("Your strengths")} strengths={strengths} />
        </Fold>
      </Card>
      <GamePlan {...props} {...lineup} />
    </>
  );
}
