import { useState, type ReactNode } from "react";
import { resultOf, type Receipt } from "../../../client/index.js";
import type { Sent } from "../shell/useMove.js";
import { Invite } from "../ui/Invite.js";
import { MoveButton } from "../ui/MoveButton.js";

interface HostMovesProps {
  readonly name: string;
  readonly issueRejoinCode: () => Promise<Receipt<{ code: string }>>;
  readonly remove: () => Sent;
}

/** What a host can do about one person, in a market or in a study. */
export function HostMoves({ name, issueRejoinCode, remove }: HostMovesProps): ReactNode {
  const [code, setCode] = useState<string>();
  return (
    <>
      {code && <Invite code={code} />}
      <div className="buttons">
        <MoveButton quiet small send={async () => setCode((await resultOf(issueRejoinCode())).code)}>
          Make a rejoin code
        </MoveButton>
        <MoveButton quiet small confirm={`Remove ${name} for good?`} send={remove}>
          Remove
        </MoveButton>
      </div>
    </>
  );
}
