import { useState, type ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { bestClubs, clubsNamed } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { Field } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { FoldedRow, Rows } from "../../ui/Rows.js";
import type { Club, WorldHandle } from "../documents.js";
import { Shirt } from "../Shirt.js";

function ClubRow({ world, clubId, club }: { world: WorldHandle; clubId: string; club: Club }): ReactNode {
  const { name, kit, nation, npc, rating } = club;
  return (
    <FoldedRow
      before={<Shirt kit={kit} />}
      title={name}
      about={dotted(nation, !npc && "run by a person")}
      after={<span className="figure">{rating.toFixed(1)}</span>}
    >
      <Form
        inline
        submit="Rename"
        send={(form) => world.act("renameClub", { clubId, name: form.text("name") })}
      >
        <Field label="New name" name="name" required />
      </Form>
      {!npc && (
        <MoveButton
          quiet
          small
          confirm={`Take ${name} from its chairman for good?`}
          send={() => world.act("handToNpc", { clubId })}
        >
          Hand it to the computer
        </MoveButton>
      )}
    </FoldedRow>
  );
}

/** The strongest clubs, or those that a search finds. */
export function Clubs({ world }: { world: WorldHandle }): ReactNode {
  const [start, setStart] = useState<string>();
  const clubs = useLive(world.views("clubs", start ? clubsNamed(start) : bestClubs));
  return (
    <Card title={start ? "Clubs" : "Strongest clubs"}>
      <Form
        inline
        quiet
        submit="Search"
        send={(form) => Promise.resolve(setStart(form.optionalText("start")))}
      >
        <Field label="Name begins with" name="start" />
      </Form>
      <Rows empty={start ? "No name begins so. Capitals count." : "There are no clubs yet."}>
        {clubs?.map(({ id, data }) => (
          <ClubRow key={id} world={world} clubId={id} club={data} />
        ))}
      </Rows>
    </Card>
  );
}
