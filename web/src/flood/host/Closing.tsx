// The two moves that close a round for good. Each first says what would be left undone.
import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { ofRound } from "../../queries.js";
import { list } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import type { DeskProps } from "../documents.js";
import { questionsFor } from "../Survey.js";
import { nameOf, playerName, requestText } from "../wording.js";

/** Undefined while they load: the question is not asked before it is complete. */
function useLooseEnds({ table, group, scenario, desk }: DeskProps): ReactNode {
  const accounts = useList(table.views("playerRounds", ofRound(group.round)));
  if (!accounts) return undefined;
  const present = group.players.filter(({ away, startsNextRound }) => !away && !startsNextRound);
  const houseless = present.filter(({ house }) => house === null).map(nameOf);
  const silent = accounts
    .filter(
      (account) =>
        present.some(({ seat }) => seat === account.seat) &&
        account.answers.length < questionsFor(scenario, account).length,
    )
    .map(nameOf);
  return (
    <>
      {desk.requests.length > 0 && (
        <div className="notice" data-tone="warn">
          <p>
            {t(
              "{count, plural, one {# request still waits} other {# requests still wait}} for you, and will be turned down:",
              { count: desk.requests.length },
            )}
          </p>
          <ul>
            {desk.requests.map((request) => (
              <li key={request.id}>
                {playerName(group, request.seat)}: {requestText(scenario, request)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {houseless.length > 0 && <p>{t("Without a house: {names}.", { names: list(houseless) })}</p>}
      {silent.length > 0 && <p>{t("Survey not finished: {names}.", { names: list(silent) })}</p>}
    </>
  );
}

export function NextRound(props: DeskProps): ReactNode {
  const { round } = props.group;
  const looseEnds = useLooseEnds(props);
  const body = (
    <>
      <p>{t("Its moves, dice and bills can then no longer be changed.")}</p>
      {looseEnds}
    </>
  );
  return (
    <MoveButton
      disabled={!looseEnds}
      confirm={{
        title: t("Close round {round}?", { round }),
        body,
        yes: t("Close round {round}", { round }),
      }}
      send={() => props.table.act("nextRound", { round })}
    >
      {t("Open round {round}", { round: round + 1 })}
    </MoveButton>
  );
}

export function EndGame(props: DeskProps): ReactNode {
  const { round, rounds, rolled } = props.group;
  const isEarly = round < rounds || !rolled;
  const looseEnds = useLooseEnds(props);
  const body = (
    <>
      <p>
        {rolled
          ? t(
              "Round {round} of {rounds} is then the last. Players see the standings, and nothing can change any more.",
              { round, rounds },
            )
          : t(
              "Round {round} of {rounds} has had no dice, so it counts for nothing: neither its income nor its moves. Players see the standings, and nothing can change any more.",
              { round, rounds },
            )}
      </p>
      {looseEnds}
    </>
  );
  return (
    <MoveButton
      disabled={!looseEnds}
      quiet={isEarly}
      confirm={{ title: t("End the game?"), body, yes: t("End the game for good"), grave: isEarly }}
      send={() => props.table.act("endGame", { round })}
    >
      {t("End the game")}
    </MoveButton>
  );
}
