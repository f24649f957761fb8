import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Gone, Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { Fold } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { Countdown } from "../../ui/Countdown.js";
import type { Participant as Place, Path, StudyHandle, StudyProps } from "../documents.js";
import MarketPlayer from "../player/MarketPlayer.js";
import {
  bonusTerms,
  Consent,
  Ending,
  InstructionPage,
  Pages,
  Quiz,
  Reread,
  STEP_NAMES,
  Survey,
} from "./steps.js";
import { BotsNote } from "../player/Instructions.js";

interface PlaceProps extends Pick<StudyProps, "study" | "root"> {
  readonly place: Place;
  readonly path: Path;
}

const SHORTEST_RENEWAL_MS = 1_000;

/** Readiness lapses, so that nobody is seated who has gone. An open page renews it, early enough for a slow tab. */
function useStayReady(study: StudyHandle, { status, readyUntil }: Place): void {
  const { clock } = useClient();
  const until = status === "waiting" ? readyUntil?.getTime() : undefined;
  const renew = useEffectEvent(() => void study.act("ready", {}).catch(console.warn));
  useEffect(() => {
    if (until === undefined) return;
    const timer = setTimeout(renew, Math.max((until - clock.now()) / 3, SHORTEST_RENEWAL_MS));
    return () => clearTimeout(timer);
  }, [until, clock]);
}

function Lobby({ study, place, path }: PlaceProps): ReactNode {
  const lobby = useLive(study.view("lobby", "current"));
  useStayReady(study, place);
  const isReady = place.status === "waiting";
  const leave = {
    title: t("Leave the lobby?"),
    body: t("You get no pay and no completion code. While the study is open, its link brings you back."),
    yes: t("Leave"),
  };
  return (
    <>
      <Card title={isReady ? t("Waiting for the others") : t("Are you ready to play?")}>
        {lobby && (
          <Stats
            of={{
              [t("Ready to play")]: t("{waiting} of {needed}", {
                waiting: lobby.waiting,
                needed: lobby.needed,
              }),
            }}
          />
        )}
        <p className="muted">{t("Keep this page open. Your market starts here by itself.")}</p>
        <BotsNote mayHaveBots={path.mayHaveBots} />
        {!isReady && <MoveButton send={() => study.act("ready", {})}>{t("I’m ready")}</MoveButton>}
        <MoveButton quiet confirm={leave} send={() => study.act("leave", {})}>
          {t("Leave the lobby")}
        </MoveButton>
      </Card>
      <Reread pages={path.instructions} />
    </>
  );
}

/** Null where there are none, and undefined while they load. */
function useTexts(study: StudyHandle, id: string | null | undefined) {
  const texts = useLive(study.view("texts", id ?? "none"));
  return id ? texts : null;
}

function BlockPages({ study, id }: { study: StudyHandle; id?: string }): ReactNode {
  return <Pages pages={useTexts(study, id)?.instructions ?? []} />;
}

function Game({ id, ...props }: PlaceProps & { id: string }): ReactNode {
  const { study, place } = props;
  const texts = useTexts(study, place.textsId);
  if (texts === undefined) return <Loading />;
  const attempts = place.treatmentQuizAttempts ?? [];
  const quiz = texts?.quiz;
  const isAsked = quiz && attempts.length < quiz.attempts && attempts.at(-1)?.wrong.length !== 0;
  return (
    <MarketPlayer
      id={id}
      briefing={(blockTextsId) => (
        <>
          <Pages pages={texts?.instructions ?? []} />
          <BlockPages study={study} id={blockTextsId} />
        </>
      )}
      quiz={
        isAsked && (
          <Quiz
            isTreatments
            path={{ quiz, instructions: [] }}
            attempts={attempts}
            answer={(answers) => study.act("answerQuiz", { answers })}
          />
        )
      }
      footer={<Withdrawal {...props} />}
    />
  );
}

function Step(props: PlaceProps): ReactNode {
  const { study, root, place, path } = props;
  const { step, pagesRead: page, quizAttempts } = place;
  const texts = useTexts(study, place.textsId);
  if (texts === undefined) return <Loading />;
  if (step === "lobby") return <Lobby {...props} />;
  if (step === "end") {
    const hasBonus = place.status === "finished" || place.status === "dropped-out";
    const terms = hasBonus && place.market ? bonusTerms(root.pay, place.market.role) : undefined;
    return (
      <Ending
        outcome={place}
        debrief={texts?.debrief}
        terms={place.turnShare === 0 ? t("There is no bonus without a turn taken.") : terms}
      />
    );
  }
  if (step === "survey") {
    return (
      <Survey
        questions={texts?.exitSurvey ?? []}
        answer={(answers) => study.act("answerSurvey", { answers })}
      />
    );
  }
  if (step === "consent") return <Consent path={path} answer={(agree) => study.act("consent", { agree })} />;
  if (step === "instructions")
    return <InstructionPage path={path} page={page} next={() => study.act("readPage", { page })} />;
  return (
    <Quiz path={path} attempts={quizAttempts} answer={(answers) => study.act("answerQuiz", { answers })} />
  );
}

function Withdrawal({ study, place, path }: PlaceProps): ReactNode {
  if (place.status === "erased" || place.status === "declined" || place.step === "consent") return null;
  const erase = {
    title: t("Erase your data?"),
    body: t(
      "The study ends for you, and your id and answers are erased for good. Without your id the researcher cannot pay you, so if you are owed pay, erase only once it has come.",
    ),
    yes: t("Erase for good"),
    grave: true,
  };
  return (
    <Card>
      <Fold title={t("Your consent and your data")}>
        {path.consent && <Pages pages={[path.consent]} />}
        <p>
          {t(
            "You can withdraw at any time. Moves that you made in a market stay in it without your id, since others’ scores depend on them.",
          )}
        </p>
        <MoveButton quiet small confirm={erase} send={() => study.act("erase", {})}>
          {t("Withdraw and erase my data")}
        </MoveButton>
      </Fold>
    </Card>
  );
}

function Progress({ study, seat }: { study: StudyHandle; seat: string }): ReactNode {
  const root = useLive(study.root());
  const path = useLive(study.view("path", "current"));
  const place = useLive(study.view("participants", seat));
  useRemember(link("study", study.id), t("Study participant"), root?.name);
  if (!root || !place || !path) return <Loading />;

  const props = { study, root, place, path };
  const { step } = place;
  if (step === "game" && place.market) return <Game {...props} id={place.market.id} />;
  const clock = <Countdown endsAt={place.waitEndsAt} paused={root.paused} />;
  return (
    <Page
      game="market"
      title={root.name}
      lead={STEP_NAMES[step]}
      moment={`${step} ${place.pagesRead} ${place.quizAttempts?.length}`}
      aside={step === "lobby" && clock}
    >
      <Halted why={root.halted} />
      <Step {...props} />
      <Withdrawal {...props} />
    </Page>
  );
}

export default function Participant({ id }: { id: string }): ReactNode {
  const client = useClient();
  const study = client.marketExperiment(id);
  const gone = (
    <Gone game="market" title={t("You have no place in this study")}>
      <p>
        {t(
          "To take part, follow the link that you were sent. If you had a place, it has moved to another device, or the study has been deleted.",
        )}
      </p>
    </Gone>
  );
  return (
    <Member of={study.view("members", client.uid)} gone={gone}>
      {({ seat }) => (seat ? <Progress study={study} seat={seat} /> : gone)}
    </Member>
  );
}
