// The part of the plain page that shows what `defineGame` gives every game: seats, codes, a pause and bots.
import { useEffect, type ReactNode } from "react";
import type { GameHandle, View } from "../../../client/common.js";
import type { Contract, SeatedContract } from "../../../functions/src/core/index.js";
import { useLive } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { dotted } from "../ui/format.js";
import { addressOf, Invite } from "../ui/Invite.js";
import { MoveButton } from "../ui/MoveButton.js";
import { Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";

export type Roster = View<SeatedContract, "roster">;
type Hosting = { hostCode?: string; awaited?: string[]; rejoinCodes?: Record<string, string> };

interface SeatsProps {
  readonly handle: GameHandle<Contract>;
  readonly roster: Roster;
}

function SeatRows({
  roster,
  hosting,
  children,
}: {
  roster: Roster;
  hosting?: Hosting;
  children?: (seat: string) => ReactNode;
}): ReactNode {
  return (
    <Rows empty={t("Nobody has joined yet.")}>
      {roster.players.map(({ seat, name, isBot, away }) => {
        const code = hosting?.rejoinCodes?.[seat];
        const about = dotted(
          name && seat,
          isBot && t("Bot"),
          away && t("Away"),
          hosting?.awaited?.includes(seat) && t("Awaited"),
          code && t("Rejoin code {code}", { code }),
        );
        return (
          <Row key={seat} title={name ?? seat} about={about}>
            {children?.(seat)}
          </Row>
        );
      })}
    </Rows>
  );
}

function Controls({ handle, roster }: SeatsProps): ReactNode {
  const hosting = (useLive(handle.view("hosting", "current")) ?? {}) as Hosting;
  const button = (text: string, type: string, payload: { seat?: string } = {}): ReactNode => (
    <MoveButton
      quiet
      small
      label={dotted(text, payload.seat)}
      confirm={
        payload.seat && type !== "issueRejoinCode"
          ? { title: `${text}?`, body: t("The player in {seat} loses their seat.", payload), yes: text }
          : undefined
      }
      send={() => handle.act(type, payload)}
    >
      {text}
    </MoveButton>
  );
  return (
    <>
      <SeatRows roster={roster} hosting={hosting}>
        {(seat) => (
          <div className="buttons">
            {button(t("Rejoin code"), "issueRejoinCode", { seat })}
            {button(t("Give to a bot"), "seatBot", { seat })}
            {button(t("Remove"), "removePlayer", { seat })}
          </div>
        )}
      </SeatRows>
      <div className="buttons">
        {button(t("Add a bot"), "seatBot")}
        {roster.paused ? button(t("Resume"), "resume") : button(t("Pause"), "pause")}
      </div>
      <small>{t("With this link, a colleague who has the host role gets it too.")}</small>
      <code>{addressOf("host", "join", hosting.hostCode ?? "")}</code>
    </>
  );
}

export function Seats({
  handle,
  roster,
  isHost,
  invites,
}: SeatsProps & { isHost: boolean; invites: boolean }): ReactNode {
  const { joinCode } = roster;
  // The page of `roundkeeper dev` sends its other phones there.
  useEffect(() => void (invites && parent.postMessage({ joinCode }, location.origin)), [invites, joinCode]);
  return (
    <Card title={t("Players")}>
      {invites && (
        <Invite
          code={joinCode}
          change={isHost ? () => handle.act("changeCode", { code: "joinCode" }) : undefined}
        />
      )}
      {isHost ? <Controls handle={handle} roster={roster} /> : <SeatRows roster={roster} />}
    </Card>
  );
}
