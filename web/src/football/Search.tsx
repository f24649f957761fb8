import { useState, type ReactNode } from "react";
import { useList } from "../backend/useLive.js";
import { playerSearch, SEARCHES, type Search as Criteria } from "../queries.js";
import { Card } from "../ui/Card.js";
import { Select } from "../ui/fields.js";
import { NumberField } from "../ui/NumberField.js";
import { Form } from "../ui/Form.js";
import { dotted } from "../ui/format.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Rows } from "../ui/Rows.js";
import type { ClubProps, Listing } from "./documents.js";
import { PlayerRow } from "./PlayerRow.js";
import { POSITIONS, roughPounds } from "./wording.js";

const KINDS = Object.entries(SEARCHES).map(([kind, { title }]) => [kind, title] as const);

function Approach({ world, root, player }: ClubProps & { player: Listing }): ReactNode {
  const { id: playerId, name, value } = player;
  const { date, smallestBid } = root;
  if (player.freeAgent) {
    return (
      <MoveButton done={`${name} has signed.`} send={() => world.act("signFreeAgent", { playerId, date })}>
        Sign him
      </MoveButton>
    );
  }
  if (player.justSigned) return <p className="muted">He has only just signed, and cannot be bid for.</p>;
  return (
    <Form
      inline
      submit="Bid"
      done={`Your bid for ${name} is under Offers.`}
      send={(form) => world.act("bid", { playerId, amount: form.number("amount"), date })}
    >
      <NumberField label="Fee in pounds" name="amount" defaultValue={Math.max(value, smallestBid)} required />
    </Form>
  );
}

export function Search(props: ClubProps): ReactNode {
  const { world, seat, finances } = props;
  // The budget is fixed as the tab opens, so that the list does not shift under a bid.
  const [criteria, setCriteria] = useState<Criteria>({
    kind: "affordable",
    position: "",
    budget: finances.cash,
  });
  const found = useList(world.views("players", playerSearch(criteria)));
  const change = (field: keyof Criteria, value: string | number): void =>
    setCriteria({ ...criteria, [field]: value });
  return (
    <Card title="Find a player">
      <div className="pair">
        <Select
          label="Show"
          options={KINDS}
          value={criteria.kind}
          onChange={({ target }) => change("kind", target.value)}
        />
        <Select
          label="Position"
          options={{ "": "Any", ...POSITIONS }}
          value={criteria.position}
          onChange={({ target }) => change("position", target.value)}
        />
      </div>
      {criteria.kind === "affordable" && (
        <Form
          inline
          quiet
          submit="Search"
          send={(form) => Promise.resolve(change("budget", form.number("budget")))}
        >
          <NumberField label="Budget in pounds" name="budget" defaultValue={criteria.budget} required />
        </Form>
      )}
      <Rows empty="No player matches.">
        {found
          ?.filter(({ clubId }) => clubId !== seat)
          .map((player) => (
            <PlayerRow
              key={player.id}
              player={player}
              about={dotted(`Age ${player.age}`, roughPounds(player.value), player.clubName ?? "Free agent")}
            >
              <Approach {...props} player={player} />
            </PlayerRow>
          ))}
      </Rows>
    </Card>
  );
}
