// Walks a researcher through their study's path on this device alone: nobody joins, and nothing is stored.
import { useState, type ReactNode } from "react";
import {
  cautionsAbout,
  isRight,
  previewOf,
  quizOf,
  redirectFor,
  type Design,
} from "../../../../functions/src/market/index.js";
import { Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { t } from "../../ui/text.js";
import { toldProblem } from "../../ui/toldProblem.js";
import type { Answers, Participant, Player } from "../documents.js";
import { BotsNote, Instructions } from "../player/Instructions.js";
import "./phrases.js";
import { Consent, Ending, InstructionPage, Pages, Quiz, STEP_NAMES, Survey } from "./steps.js";
import { dotted } from "../../ui/format.js";

const EXITS = {
  finished: { code: "finished", name: t("The end: finished") },
  declined: { code: "noConsent", name: t("The end: declined") },
  "failed-quiz": { code: "failedQuiz", name: t("The end: failed the quiz") },
  released: { code: "released", name: t("The end: no market started") },
  "dropped-out": { code: "droppedOut", name: t("The end: dropped out") },
  removed: { code: "removed", name: t("The end: removed") },
} as const;

type Exit = keyof typeof EXITS;

interface Screen {
  readonly id: string;
  readonly name: string;
  readonly content: ReactNode;
}

function EndingPreview({
  design,
  status,
  debrief,
}: {
  design: Design;
  status: Exit;
  debrief: string | null;
}): ReactNode {
  const completionCode = design.completionCodes[EXITS[status].code] ?? t("(one of their own)");
  const redirectUrl = redirectFor(design, EXITS[status].code, { code: completionCode });
  const hasPlayed = status === "finished" || status === "dropped-out";
  // The button is not shown, since following it would hand in a code on the platform.
  return (
    <>
      <Ending
        outcome={{ status, completionCode, releaseReason: "too-few-people" }}
        debrief={hasPlayed ? debrief : null}
      />
      <small>{t("A participant also sees their points and pay here.")}</small>
      {redirectUrl && <small>{t("A button takes them to {redirectUrl}", { redirectUrl })}</small>}
    </>
  );
}

export default function Preview({ design }: { design: Design }): ReactNode {
  // The screen that was last chosen, and how many the researcher has gone on from it.
  const [place, setPlace] = useState({ id: "", ahead: 0 });
  const [treatmentIndex, setTreatmentIndex] = useState(0);
  const [role, setRole] = useState<Player["role"]>("consumer");
  const [attempts, setAttempts] = useState<NonNullable<Participant["quizAttempts"]>>([]);
  const { path, treatments } = previewOf(design);
  const texts = treatments[treatmentIndex];
  const survey = texts?.exitSurvey ?? [];

  function show(id: string, ahead = 0): Promise<void> {
    setPlace({ id, ahead });
    setAttempts([]);
    return Promise.resolve();
  }
  const next = (): Promise<void> => show(place.id, place.ahead + 1);

  const mark =
    (quiz: ReturnType<typeof quizOf>, fail: () => Promise<void>) =>
    (answers: Answers): Promise<void> => {
      const { questions = [], attempts: allowed = 1 } = quiz ?? {};
      const wrong = questions
        .filter((question) => !isRight(question, answers[question.id]))
        .map(({ id }) => id);
      if (wrong.length === 0) return next();
      if (attempts.length + 1 >= allowed) return fail();
      return Promise.resolve(setAttempts([...attempts, { answers, wrong }]));
    };
  const step = (id: keyof typeof STEP_NAMES, content: ReactNode): Screen[] =>
    content ? [{ id, name: STEP_NAMES[id], content }] : [];
  const nextButton = <button onClick={() => void next()}>{t("Next")}</button>;
  const screens: Screen[] = [
    ...step(
      "consent",
      path.consent && <Consent path={path} answer={(agree) => (agree ? next() : show("declined"))} />,
    ),
    ...path.instructions.map((_, page) => ({
      id: `page ${page}`,
      name: `${STEP_NAMES.instructions} ${page + 1}`,
      content: <InstructionPage path={path} page={page} next={next} />,
    })),
    ...step(
      "quiz",
      path.quiz && (
        <Quiz path={path} attempts={attempts} answer={mark(quizOf(design), () => show("failed-quiz"))} />
      ),
    ),
    ...step(
      "lobby",
      <Card title={t("Waiting for the others")}>
        <p className="muted">{t("Keep this page open. Your market starts here by itself.")}</p>
        <BotsNote mayHaveBots={path.mayHaveBots} />
        {nextButton}
      </Card>,
    ),
    ...(texts?.blocks ?? []).map(({ name, instructions, settings }, position) => ({
      id: position === 0 ? "game" : `block ${position}`,
      name: dotted(STEP_NAMES.game, name),
      content: (
        <>
          <Card title={t("How it works")}>
            <Pages pages={[...(texts?.instructions ?? []), ...instructions]} />
            <Instructions role={role} settings={settings} />
            <BotsNote mayHaveBots={!!texts?.tellsOfBots} />
            {(position > 0 || !texts?.quiz) && nextButton}
          </Card>
          {position === 0 && texts?.quiz && (
            <Quiz
              isTreatments
              path={{ quiz: texts.quiz, instructions: [] }}
              attempts={attempts}
              answer={mark(quizOf(design, design.treatments[treatmentIndex]), next)}
            />
          )}
        </>
      ),
    })),
    ...step("survey", survey.length > 0 && <Survey questions={survey} answer={next} />),
    ...(Object.keys(EXITS) as Exit[]).map((status) => ({
      id: status,
      name: EXITS[status].name,
      content: <EndingPreview design={design} status={status} debrief={texts?.debrief ?? null} />,
    })),
  ];
  const index =
    place.ahead +
    Math.max(
      screens.findIndex(({ id }) => id === place.id),
      0,
    );

  return (
    <div className="preview">
      <Card title={t("Preview")}>
        <p className="muted">{t("What participants see. Nothing that you do here is stored.")}</p>
        <Select
          label={t("Step")}
          options={screens.map(({ id, name }) => [id, name] as const)}
          value={screens[index]?.id}
          onChange={({ target }) => void show(target.value)}
        />
        <Select
          label={t("Treatment")}
          options={treatments.map(({ name }, position) => [String(position), name] as const)}
          value={treatmentIndex}
          onChange={({ target }) => setTreatmentIndex(Number(target.value))}
        />
        <Select
          label={t("Role")}
          options={{ consumer: t("Consumer"), producer: t("Producer") }}
          value={role}
          onChange={({ target }) => setRole(target.value as Player["role"])}
        />
        {cautionsAbout(design)
          .map(toldProblem)
          .map((warning) => (
            <p key={warning} className="notice" data-tone="warn">
              {warning}.
            </p>
          ))}
      </Card>
      <div key={index} className="stack">
        {screens[index]?.content}
      </div>
    </div>
  );
}
