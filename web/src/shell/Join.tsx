import { use, useEffect, useState, type ReactNode } from "react";
import type { Destination } from "../../../client/common.js";
import { useClient } from "../backend/session.js";
import { useAnswer, useLive } from "../backend/useLive.js";
import { tableName } from "../flood/wording.js";
import { refusals as floodRefusals } from "../flood/refusals.js";
import { refusals as footballRefusals } from "../football/refusals.js";
import { refusals as marketRefusals } from "../market/refusals.js";
import { holderName } from "../market/wording.js";
import { Card } from "../ui/Card.js";
import { FormContext } from "../ui/draft.js";
import { Choice, Field, Select } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page, type Game } from "../ui/Page.js";
import { RefusalContext } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { joinAsHost, joinAsPlayer, type Namesake } from "./joining.js";
import { link, parameter } from "./route.js";
import { SamePerson } from "./SamePerson.js";
import { addressIn } from "./pasted.js";

type Door = Destination & { opens?: "join" | "rejoin" | "host"; title?: string; seatName?: string };

const REFUSALS = { flood: floodRefusals, market: marketRefusals, football: footballRefusals };

/** What Prolific, Mechanical Turk and CloudResearch call a participant's id. */
const ID_PARAMETERS = ["PROLIFIC_PID", "workerId", "participantId"];

export function CodeForm({ wrong }: { wrong?: string }): ReactNode {
  const join = (form: Entries): Promise<void> =>
    Promise.resolve(location.assign(addressIn(form.text("code"))));
  return (
    <Form inline submit={t("Join")} initial={{ code: wrong }} send={join}>
      <Field
        label={t("Join code")}
        name="code"
        className="code"
        autoCapitalize="characters"
        spellCheck={false}
        required
      />
    </Form>
  );
}

function ParticipantId(): ReactNode {
  const id = parameter(...ID_PARAMETERS);
  // A platform that failed to fill in its placeholder, as in "{{%PROLIFIC_PID%}}" or "${workerId}", has sent no id.
  const isSent = id !== undefined && id.trim() !== "" && !/[{}]/.test(id);
  // Nor has one whose id the server cannot use, and the participant must then be able to type theirs.
  const isFaulty = Boolean(use(FormContext)?.errors.participantId);
  const [wasRefused, setWasRefused] = useState(false);
  if (isFaulty && !wasRefused) setWasRefused(true);
  const isFromLink = isSent && !wasRefused;
  return (
    <Field
      label={t("Participant id")}
      name="participantId"
      hint={isFromLink ? t("This came with your link.") : t("From the site that sent you here, if one did.")}
      defaultValue={isFromLink ? id : undefined}
      readOnly={isFromLink}
    />
  );
}

function questionsFor({ collection, opens }: Door): { game?: Game; title: string; fields?: ReactNode } {
  switch (collection) {
    case "marketGames": {
      const roles = { any: t("Any free seat"), producer: t("Producer"), consumer: t("Consumer") };
      const fields = <Select label={t("Role")} name="role" options={roles} />;
      return { game: "market", title: t("Join the market"), fields };
    }
    case "marketExperiments":
      return { game: "market", title: t("Join the study"), fields: <ParticipantId /> };
    case "footballWorlds":
      return { game: "football", title: t("Join the football world") };
    case "floodGroups":
    case "floodWorkshops":
    case "floodScenarios": {
      const fields = (
        <Field
          label={t("Your name")}
          name="name"
          hint={t("Everyone at your table sees it.")}
          required={opens === "join"}
        />
      );
      return { game: "flood", title: t("Join the flood game"), fields };
    }
    default:
      return { title: t("Join a game"), fields: <Field label={t("Your name")} name="name" /> };
  }
}

/** A phone plays one seat, so a neighbour's code must not take its own away by a slip. */
function LeaveSeat({ id, code }: { id: string; code: string }): ReactNode {
  const client = useClient();
  const own = useLive(client.floodTable(id).view("members", client.uid));
  if (!own?.seat || own.rejoinCode === code.toUpperCase()) return null;
  return (
    <Choice type="checkbox" name="leaveSeat" label={t("Give up the seat that this phone has now")} required />
  );
}

function JoinForm({ code, door }: { code: string; door: Door }): ReactNode {
  const client = useClient();
  const { game, title, fields } = questionsFor(door);
  const [asked, setAsked] = useState<{ namesake: Namesake; form: Entries }>();
  async function join(form: Entries, ifNameTaken?: "number"): Promise<void> {
    const joined = await joinAsPlayer(client, door, code, form, ifNameTaken);
    if (typeof joined === "string") location.replace(joined);
    else setAsked({ namesake: joined, form });
  }
  const name = game === "market" && door.seatName ? holderName(door.seatName) : door.seatName;
  const isRejoin = door.opens === "rejoin";
  return (
    <RefusalContext value={game ? REFUSALS[game] : {}}>
      <Page
        game={game}
        title={!isRejoin ? title : name ? t("Carry on as {name}", { name }) : t("Carry on in your place")}
        lead={
          (game === "flood" && door.title ? tableName({ name: door.title }) : door.title) ??
          t("Code {code}", { code: code.toUpperCase() })
        }
      >
        {asked ? (
          <SamePerson namesake={asked.namesake} joinAnew={() => join(asked.form, "number")} />
        ) : (
          <Card>
            <Form submit={isRejoin ? t("Carry on here") : t("Join")} send={join}>
              {isRejoin ? (
                <p>
                  {t(
                    "This code moves that place to this device, with all that it has. The device that has it now will lose it.",
                  )}
                </p>
              ) : (
                fields
              )}
              {isRejoin && door.collection === "floodGroups" && <LeaveSeat id={door.id} code={code} />}
            </Form>
          </Card>
        )}
      </Page>
    </RefusalContext>
  );
}

function WrongCode({ code }: { code: string }): ReactNode {
  return (
    <Page title={t("Join a game")}>
      <Card>
        <p role="alert">
          {t("No game has the code “{code}”. Check it, or ask your host whether it has changed.", { code })}
        </p>
        <CodeForm wrong={code} />
      </Card>
    </Page>
  );
}

function useDoor(code: string): Door | null | undefined {
  const client = useClient();
  return useAnswer<Door | undefined>(code, () => client.lookUp(code));
}

export function Join({ id: code }: { id: string }): ReactNode {
  const door = useDoor(code);
  const isForHosts = door?.opens === "host" || door?.collection === "floodScenarios";
  useEffect(() => {
    if (isForHosts) location.replace(link("host", "join", code));
  }, [isForHosts, code]);
  if (door === undefined || isForHosts) return <Loading />;
  return door ? <JoinForm code={code} door={door} /> : <WrongCode code={code} />;
}

export function JoinAsHost({ id: code }: { id: string }): ReactNode {
  const client = useClient();
  const door = useDoor(code);
  if (!door) return door === null ? <WrongCode code={code} /> : <Loading />;
  const { game } = questionsFor(door);
  return (
    <RefusalContext value={game ? REFUSALS[game] : {}}>
      <Page game={game} title={t("Join as a host")} lead={door.title}>
        <Card>
          <p>{t("A colleague has shared a workshop, a study or a scenario with you.")}</p>
          <MoveButton send={async () => location.replace(await joinAsHost(client, code))}>
            {t("Accept")}
          </MoveButton>
        </Card>
      </Page>
    </RefusalContext>
  );
}
