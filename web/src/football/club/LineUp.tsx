import { useEffect, useRef, useState, type ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Stats } from "../../ui/figures.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted, list, percent } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { ClubProps, Squad, Style } from "../documents.js";
import { LINES, StrengthTable } from "../league/Strengths.js";
import { PositionToken } from "../PlayerRow.js";
import { absenceText, points, POSITIONS, STYLES, wordFor } from "../wording.js";

type Lineup = NonNullable<Squad["lineup"]>;
type Tactics = Lineup["tactics"];
type LineUpProps = ClubProps & Lineup;

const AUTOMATIC = "";

const hasPicks = ({ eleven }: Tactics): boolean => eleven.some(Boolean);

/** The places of each row, from the keeper forwards: "4-4-2" gives [0], [1, 2, 3, 4] and so on. */
function rowsOf(formation: string): number[][] {
  let place = 0;
  return [1, ...formation.split("-").map(Number)].map((size) => Array.from({ length: size }, () => place++));
}

function Pitch({ sheet, onOpen }: Lineup & { onOpen: (place: number) => void }): ReactNode {
  function shirtAt(place: number): ReactNode {
    const { playsAs = "GK", player, chosen, rating = 0 } = sheet.eleven[place] ?? {};
    const name = player?.name ?? t("Nobody");
    const [given, ...family] = name.split(" ");
    return (
      <button key={place} aria-haspopup="dialog" data-chosen={chosen} onClick={() => onOpen(place)}>
        <span className="unseen">{POSITIONS[playsAs]}</span>
        <b data-weakened={player && rating <= player.overall - 1 ? true : undefined}>{Math.round(rating)}</b>
        <span className="unseen">{family.length > 0 && given}</span>
        <strong>{family.join(" ") || name}</strong>
        <small aria-hidden>{playsAs}</small>
        {chosen && <span className="unseen">{t("your pick")}</span>}
      </button>
    );
  }
  return (
    <div className="pitch" role="group" aria-label={t("The eleven")}>
      {rowsOf(sheet.formation).map((places, row) => (
        <div key={row}>{places.map(shirtAt)}</div>
      ))}
    </div>
  );
}

function Picker(props: LineUpProps & { place: number; onDone: () => void }): ReactNode {
  const { world, squad, tactics, sheet, place, onDone } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const { playsAs = "GK", player: holder } = sheet.eleven[place] ?? {};
  const close = (): void => dialog.current?.close();

  /** A player who is in the eleven already changes places with the one who stands here. */
  async function pick(playerId: string | null): Promise<void> {
    const eleven = sheet.eleven.map(({ player }, other) => {
      if (other === place) return playerId;
      if (playerId && player?.id === playerId) return holder?.id ?? null;
      const named = tactics.formation ? (tactics.eleven[other] ?? null) : null;
      return named === playerId ? null : named;
    });
    await resultOf(world.act("setTactics", { formation: sheet.formation, style: tactics.style, eleven }));
    close();
  }

  const fits = ({ position }: { position: string }): number =>
    Number(position === playsAs) - Number(position === "GK" && playsAs !== "GK");
  const candidates = squad.players.toSorted((a, b) => fits(b) - fits(a) || b.overall - a.overall);
  const title = t("Who plays as {position}?", { position: POSITIONS[playsAs].toLowerCase() });
  return (
    <dialog ref={dialog} className="card" aria-label={title} onClose={onDone}>
      <h2>{title}</h2>
      <div className="buttons">
        <button className="quiet small" onClick={close}>
          {t("Cancel")}
        </button>
        {tactics.eleven[place] && (
          <MoveButton quiet small send={() => pick(null)}>
            {t("Leave it to the manager")}
          </MoveButton>
        )}
      </div>
      <Rows>
        {candidates.map((player) => {
          const { id, name, position, overall, fitness } = player;
          const absence = absenceText(player);
          const plays = sheet.eleven.some((other) => other.player?.id === id);
          return (
            <Row
              key={id}
              before={<PositionToken position={position} />}
              title={name}
              about={dotted(
                t("Overall {overall}", { overall }),
                t("fit {fitness}", { fitness }),
                absence,
                plays && (id === holder?.id ? t("plays here") : t("in the eleven")),
              )}
              after={
                !absence && (
                  <MoveButton small quiet={plays} label={t("Pick {name}", { name })} send={() => pick(id)}>
                    {t("Pick")}
                  </MoveButton>
                )
              }
            />
          );
        })}
      </Rows>
    </dialog>
  );
}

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
  const [open, setOpen] = useState<number>();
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
        <Pitch {...lineup} onOpen={setOpen} />
        <small>
          {t(
            "Tap a player to change him. Your picks have a ring, and the manager picks the rest before each match. Amber means tired or out of position.",
          )}
        </small>
        {missed.length > 0 && (
          <p className="notice" data-tone="warn">
            {t("{names} cannot play, so the manager has filled the gap.", {
              names: list(missed.map(({ name }) => name)),
            })}
          </p>
        )}
        <p>
          {t("On the bench: {names}.", { names: list(sheet.bench.map(({ name }) => name)) || t("nobody") })}
        </p>
        {hasPicks(tactics) && (
          <MoveButton quiet small send={() => world.act("setTactics", { ...tactics, eleven: [] })}>
            {t("Let the manager pick all eleven")}
          </MoveButton>
        )}
        {open !== undefined && (
          <Picker {...props} {...lineup} place={open} onDone={() => setOpen(undefined)} />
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
