import { Cross } from "lucide-react";
import { Shirt } from "../Shirt.js";
import { use, useState, type MouseEvent, type ReactNode } from "react";
import { dotted } from "../../ui/format.js";
import { resultOf } from "../../../../client/common.js";
import { notify, placesAround } from "../../ui/notice.js";
import { RefusalContext, wordFailure } from "../../ui/problems.js";
import { t } from "../../ui/text.js";
import type { ClubProps, SquadPlayer } from "../documents.js";
import { byPosition } from "../PlayerRow.js";
import { absenceText, POSITIONS } from "../wording.js";
import { swapped, rowsOf, type Lineup } from "./swap.js";

const MARKINGS =
  "M2 2h96v116H2zM2 60h96M50 48a12 12 0 1 0 .1 0M24 2v18h52V2M38 2v7h24V2M24 118v-18h52v18M38 118v-7h24v7";
const KEEPER = { primary: "#f2c200", secondary: "#17212e" };

/** Tap one player and then another, and they change places. */
export function Pitch({ world, club, squad, lineup }: ClubProps & { lineup: Lineup }): ReactNode {
  const { tactics, sheet } = lineup;
  const [held, setHeld] = useState<string>();
  // The swap shows at once, and the server's side takes over when its answer is in.
  const [pending, setPending] = useState<readonly [string, string]>();
  const words = use(RefusalContext);
  const shown = (id?: string): SquadPlayer | undefined => {
    const other = pending?.includes(id ?? "") ? pending.find((one) => one !== id) : id;
    return squad.players.find((player) => player.id === other);
  };
  const starters = sheet.eleven.map(({ player }) => player?.id);

  async function swap(first: string, second: string, places: Element[]): Promise<void> {
    setPending([first, second]);
    try {
      await resultOf(world.act("setTactics", swapped(lineup, first, second)));
      if (!tactics.formation) {
        const text = t("With your own picks, the formation stays {formation} until you change it.", {
          formation: sheet.formation,
        });
        notify({ tone: "good", text }, places);
      }
    } catch (error) {
      notify({ tone: "bad", text: wordFailure(error, words)[0]?.text ?? "" }, places);
      setPending(undefined);
    }
  }
  const [lastStarters, setLastStarters] = useState(starters.join());
  if (lastStarters !== starters.join()) {
    setLastStarters(starters.join());
    setPending(undefined);
  }

  function onTap(id: string, { currentTarget }: MouseEvent): void {
    const isSwap = held !== undefined && held !== id && (starters.includes(held) || starters.includes(id));
    if (isSwap && !pending) void swap(held, id, placesAround(currentTarget));
    setHeld(isSwap || held === id ? undefined : id);
  }

  function token(
    player: SquadPlayer | undefined,
    key: string | number,
    place?: Lineup["sheet"]["eleven"][number],
  ): ReactNode {
    if (!player) return <span key={key}>{t("Nobody")}</span>;
    const { id, name, position, overall } = player;
    const {
      playsAs = position,
      chosen = false,
      rating = overall,
    } = place?.player?.id === id ? place : { playsAs: place?.playsAs };
    const absence = absenceText(player);
    return (
      <button
        key={key}
        aria-pressed={held === id}
        data-chosen={chosen}
        disabled={Boolean(absence)}
        onClick={(event) => onTap(id, event)}
      >
        <span className="unseen">{dotted(POSITIONS[playsAs], name, chosen && t("your pick"), absence)} </span>
        <Shirt kit={playsAs === "GK" ? KEEPER : club.kit} />
        <b data-weakened={rating <= overall - 1 || undefined}>{Math.round(rating)}</b>
        <strong aria-hidden>{name.split(" ").slice(1).join(" ") || name}</strong>
        {!place && <small aria-hidden>{absence ? <Cross /> : position}</small>}
      </button>
    );
  }

  const others = squad.players.filter(({ id }) => !starters.includes(id)).toSorted(byPosition);
  return (
    <div className="ground">
      <div className="pitch" role="group" aria-label={t("The eleven")}>
        <svg viewBox="0 0 100 120" preserveAspectRatio="none" aria-hidden>
          <path d={MARKINGS} />
        </svg>
        {rowsOf(sheet.formation).map((places, row) => (
          <div key={row}>
            {places.map((place) => token(shown(starters[place]), place, sheet.eleven[place]))}
          </div>
        ))}
      </div>
      <div className="bench" role="group" aria-label={t("The bench")}>
        {others.map(({ id }, index) => token(shown(id), index))}
      </div>
    </div>
  );
}
