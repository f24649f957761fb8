import { use, useEffect, useState, type ReactNode } from "react";
import type { Destination } from "../../../client/index.js";
import { useClient } from "../backend/session.js";
import { useAnswer } from "../backend/useLive.js";
import { refusals as floodRefusals } from "../flood/refusals.js";
import { refusals as footballRefusals } from "../football/refusals.js";
import { refusals as marketRefusals } from "../market/refusals.js";
import { holderName } from "../market/wording.js";
import { Card } from "../ui/Card.js";
import { FormContext } from "../ui/draft.js";
import { Field, Select } from "../ui/fields.js";
import { Form, type Entries } from "../ui/Form.js";
import { Loading } from "../ui/Loading.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Page, type Game } from "../ui/Page.js";
import { RefusalContext } from "../ui/problems.js";
import { t } from "../ui/text.js";
import { joinAsHost, joinAsPlayer } from "./joining.js";
import { goTo, link, parameter } from "./route.js";

/** A code that an earlier release stored says only where it leads. */
type Door = Destination & { opens?: "join" | "rejoin" | "host"; title?: string; seatName?: string };

const REFUSALS = { flood: floodRefusals, market: marketRefusals, football: footballRefusals };

/** What Prolific, Mechanical Turk and CloudResearch call a participant's id. */
const ID_PARAMETERS = ["PROLIFIC_PID", "workerId", "participantId"];

export function CodeForm({ wrong }: { wrong?: string }): ReactNode {
  // Someone who was sent a link may paste all of it.
  const join = (form: Entries): Promise<void> =>
    Promise.resolve(
      goTo(
        "join",
        form
          .text("code")
          .trim()
          .replace(/^.*#\/join\/(\w+).*/, "$1"),
      ),
    );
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

function questionsFor({ collection, opens }: Door): { game: Game; title: string; fields?: ReactNode } {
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
    default: {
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
  }
}

function JoinForm({ code, door }: { code: string; door: Door }): ReactNode {
  const client = useClient();
  const { game, title, fields } = questionsFor(door);
  const join = async (form: Entries): Promise<void> =>
    location.replace(await joinAsPlayer(client, door, code, form));
  const name = game === "market" && door.seatName ? holderName(door.seatName) : door.seatName;
  const isRejoin = door.opens === "rejoin";
  return (
    <RefusalContext value={REFUSALS[game]}>
      <Page
        game={game}
        title={!isRejoin ? title : name ? t("Carry on as {name}", { name }) : t("Carry on in your place")}
        lead={door.title ?? t("Code {code}", { code: code.toUpperCase() })}
      >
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
          </Form>
        </Card>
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
    <RefusalContext value={REFUSALS[game]}>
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
