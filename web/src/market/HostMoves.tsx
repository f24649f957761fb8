import { useState, type ReactNode } from "react";
import { resultOf, type Receipt } from "../../../client/common.js";
import { Invite } from "../ui/Invite.js";
import { MoveButton } from "../ui/MoveButton.js";
import { t } from "../ui/text.js";

interface HostMovesProps {
  readonly issueRejoinCode: () => Promise<Receipt<{ code: string }>>;
  /** Further buttons. */
  readonly children: ReactNode;
}

/** What a host can do about one person, in a market or in a study. */
export function HostMoves({ issueRejoinCode, children }: HostMovesProps): ReactNode {
  const [code, setCode] = useState<string>();
  return (
    <>
      {code && <Invite code={code} />}
      <div className="buttons">
        <MoveButton quiet small send={async () => setCode((await resultOf(issueRejoinCode())).code)}>
          {t("Make a rejoin code")}
        </MoveButton>
        {children}
      </div>
    </>
  );
}
