import type { ReactNode } from "react";
import { useClient } from "../backend/session.js";
import { useAnswer } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { Field, Select } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page, type Game } from "../ui/Page.js";
import { joinAsHost, joinAsPlayer } from "./joining.js";
import { goTo, parameter } from "./route.js";

/** What Prolific, Mechanical Turk and CloudResearch call a participant's id. */
const ID_PARAMETERS = ["PROLIFIC_PID", "workerId", "participantId"];

export function CodeForm(): ReactNode {
  return (
    <Form
      inline
      submit="Join"
      send={(form) => Promise.resolve(goTo("join", form.text("code").replace(/[^\p{L}\p{N}]/gu, "")))}
    >
      <Field
        label="Join code"
        name="code"
        className="code"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
    </Form>
  );
}

function questionsFor(collection: string): { game?: Game; title: string; fields?: ReactNode } {
  switch (collection) {
    case "floodGroups":
    case "floodWorkshops": {
      const fields = <Field label="Your name" name="name" hint="Everyone at your table sees it." />;
      return { game: "flood", title: "Join the flood game", fields };
    }
    case "marketGames": {
      const roles = { any: "Any free seat", producer: "Producer", consumer: "Consumer" };
      return {
        game: "market",
        title: "Join the market",
        fields: <Select label="Role" name="role" options={roles} />,
      };
    }
    case "marketExperiments": {
      const hint = "From the site that sent you here, if one did.";
      const id = parameter(...ID_PARAMETERS);
      const fields = <Field label="Participant id" name="participantId" hint={hint} defaultValue={id} />;
      return { game: "market", title: "Join the study", fields };
    }
    case "footballWorlds":
      return { game: "football", title: "Join the football world" };
    default:
      return { title: "Join as a host" };
  }
}

export function Join({ id: code }: { id: string }): ReactNode {
  const client = useClient();
  const destination = useAnswer(code, () => client.lookUp(code));
  if (destination === undefined) return <Loading />;
  if (destination === null) {
    return (
      <Page title="Join a game">
        <Card>
          <p role="alert">No game has the code “{code}”. Check it, and try again.</p>
          <CodeForm />
        </Card>
      </Page>
    );
  }
  const { game, title, fields } = questionsFor(destination.collection);
  const join = async (form: Entries): Promise<void> =>
    location.replace(await joinAsPlayer(client, destination, code, form));
  return (
    <Page game={game} title={title} lead={`Code ${code.toUpperCase()}`}>
      <Card>
        <Form submit="Join" send={join}>
          {fields}
        </Form>
      </Card>
    </Page>
  );
}

export function JoinAsHost({ id: code }: { id: string }): ReactNode {
  const client = useClient();
  return (
    <Page title="Join as a host" lead={`Code ${code.toUpperCase()}`}>
      <Card>
        <p>A colleague has shared a workshop, a study or a scenario with you.</p>
        <MoveButton send={async () => location.replace(await joinAsHost(client, code))}>Accept</MoveButton>
      </Card>
    </Page>
  );
}
