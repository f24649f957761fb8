import type { ReactNode } from "react";
import { resultOf } from "../../../client/common.js";
import type { GameDescription } from "../../../functions/src/core/index.js";
import { useClient } from "../backend/session.js";
import { useLive } from "../backend/useLive.js";
import { goTo, link } from "../shell/route.js";
import { Card } from "../ui/Card.js";
import { LinkList } from "../ui/LinkList.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { labelOf } from "./described.js";
import { MoveForm } from "./MoveForm.js";

function Hosted({ collection }: { collection: string }): ReactNode {
  const links = useLive(useClient().hosted(collection))?.map(({ id }) => ({
    href: link("host", "game", collection, id),
    title: labelOf(collection),
    about: id,
  }));
  return <LinkList title={t("Back to your games")} links={links} />;
}

export function Lobby({
  game: { collection, about, hostClaim, actions },
}: {
  game: GameDescription;
}): ReactNode {
  const client = useClient();
  async function create(payload: unknown): Promise<void> {
    const game = client.game(collection);
    await resultOf(game.act("create", payload));
    goTo(...(hostClaim ? ["host"] : []), "game", collection, game.id);
  }
  return (
    <Page title={labelOf(collection)} lead={about}>
      <Card>
        <MoveForm submit={t("Open a game")} schema={actions.create?.schema ?? {}} send={create} />
      </Card>
      {hostClaim && <Hosted collection={collection} />}
    </Page>
  );
}
