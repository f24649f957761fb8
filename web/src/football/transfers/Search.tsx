import type { ReactNode } from "react";
import type { Entry } from "../../../../client/common.js";
import { Card } from "../../ui/Card.js";
import { Field, Select } from "../../ui/fields.js";
import { Form, type Entries } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { NumberField } from "../../ui/NumberField.js";
import { FieldError } from "../../ui/problems.js";
import { t } from "../../ui/text.js";
import { ClubRow } from "../ClubPage.js";
import type { ClubProps, Listing, Offer, WorldProps } from "../documents.js";
import { FEWEST_LETTERS, nameSearch, type NameSearch } from "../nameSearch.js";
import { Paged } from "../Paged.js";
import { PlayerRow } from "../PlayerRow.js";
import { clubsNamed, playersBy, playersNamed, type Criteria } from "../queries.js";
import { POSITIONS, pounds, roughPounds } from "../wording.js";
import { Approach } from "./Approach.js";
import { useKept } from "../../ui/useKept.js";

type SearchProps = ClubProps & { readonly open: readonly Offer[] };

const KINDS: Record<Criteria["kind"], string> = {
  affordable: t("Within budget"),
  best: t("Best"),
  cheapest: t("Cheapest"),
  youngest: t("Youngest"),
  listed: t("For sale"),
  free: t("Free agents"),
};

/** The form, and the search that it has made. An empty search ends the one before. */
export function useNameSearch(key: string, label: string): [ReactNode, NameSearch | undefined] {
  const [typed, setTyped] = useKept(key, "");
  function send(form: Entries): Promise<void> {
    const name = form.optionalText("name") ?? "";
    if (name && !nameSearch(name))
      throw new FieldError("name", t("Type at least {count} letters.", { count: FEWEST_LETTERS }));
    return Promise.resolve(setTyped(name));
  }
  const form = (
    <Form inline quiet submit={t("Search")} initial={{ name: typed }} send={send}>
      <Field
        label={label}
        name="name"
        type="search"
        onChange={({ target }) => target.value || setTyped("")}
      />
    </Form>
  );
  return [form, nameSearch(typed)];
}

/** The clubs that a search finds, or without one the strongest. */
export function ClubList({ world, base, search }: WorldProps & { search?: NameSearch }): ReactNode {
  return (
    <Paged
      upTo={(limit) => world.views("clubs", { ...clubsNamed(search?.term), limit })}
      empty={search ? t("No club has such a name.") : t("There are no clubs yet.")}
    >
      {(clubs) =>
        clubs
          .filter(({ data }) => search?.fits(data.name) ?? true)
          .map(({ id, data }) => <ClubRow key={id} base={base} id={id} club={data} />)
      }
    </Paged>
  );
}

function playerRows(props: SearchProps, players: Entry<Listing>[]): ReactNode[] {
  return players.map(({ data: player }) => (
    <PlayerRow
      key={player.id}
      player={player}
      about={dotted(
        t("Age {age}", { age: player.age }),
        roughPounds(player.value),
        player.clubName ?? t("Free agent"),
      )}
    >
      <Approach {...props} player={player} />
      {player.clubId && (
        <a href={`${props.base}/clubs/${player.clubId}`}>{t("About {club}", { club: player.clubName })}</a>
      )}
    </PlayerRow>
  ));
}

function Browse(props: SearchProps): ReactNode {
  const { world, seat, finances } = props;
  // The budget is fixed until it is changed, so that the list does not shift under a bid.
  const [criteria, setCriteria] = useKept<Criteria>(`${world.id} criteria`, {
    kind: "affordable",
    position: "",
    budget: Math.max(finances.cash, 0),
  });
  const change = (field: keyof Criteria, value: string | number): void =>
    setCriteria({ ...criteria, [field]: value });
  return (
    <Card title={t("Find a player")}>
      <div className="pair">
        <Select
          label={t("Show")}
          options={KINDS}
          value={criteria.kind}
          onChange={({ target }) => change("kind", target.value)}
        />
        <Select
          label={t("Position")}
          options={{ "": t("Any"), ...POSITIONS }}
          value={criteria.position}
          onChange={({ target }) => change("position", target.value)}
        />
      </div>
      {criteria.kind === "affordable" && (
        <Form
          inline
          quiet
          submit={t("Apply")}
          send={(form) => Promise.resolve(change("budget", form.number("budget")))}
        >
          <NumberField
            label={t("Budget in pounds")}
            name="budget"
            defaultValue={criteria.budget}
            format={pounds}
            required
          />
        </Form>
      )}
      <Paged
        upTo={(limit) => world.views("players", { ...playersBy(criteria), limit })}
        empty={t("No player matches.")}
      >
        {(found) =>
          playerRows(
            props,
            found.filter(({ data }) => data.clubId !== seat),
          )
        }
      </Paged>
    </Card>
  );
}

export function Search(props: SearchProps): ReactNode {
  const [form, search] = useNameSearch(`${props.world.id} search`, t("Player or club"));
  return (
    <>
      <Card>{form}</Card>
      {search ? (
        <>
          <Card title={t("Clubs")}>
            <ClubList {...props} search={search} />
          </Card>
          <Card title={t("Players")}>
            <Paged
              upTo={(limit) => props.world.views("players", { ...playersNamed(search.term), limit })}
              empty={t("No player has such a name.")}
            >
              {(found) =>
                playerRows(
                  props,
                  found.filter(({ data }) => search.fits(data.name)),
                )
              }
            </Paged>
          </Card>
        </>
      ) : (
        <Browse {...props} />
      )}
    </>
  );
}
