import type { ReactNode } from "react";
import { useClient, useSession } from "../backend/session.js";
import { useList, useLive } from "../backend/useLive.js";
import { openOffers } from "../queries.js";
import { useRemember } from "../shell/recentGames.js";
import { link } from "../shell/route.js";
import { Stats } from "../ui/figures.js";
import { Halted } from "../ui/Halted.js";
import { Loading } from "../ui/Loading.js";
import { Page } from "../ui/Page.js";
import { Tabs } from "../ui/Tabs.js";
import { Boardroom } from "./Boardroom.js";
import type { WorldProps } from "./documents.js";
import { Offers } from "./Offers.js";
import { TickButtons } from "./operator/TickButtons.js";
import { Inbox, News } from "./Papers.js";
import { Search } from "./Search.js";
import { Shirt } from "./Shirt.js";
import { AppointManager, FoundClub } from "./SignUp.js";
import { Squad } from "./Squad.js";
import { clockText, roughPounds, windowText } from "./wording.js";

function Office({ world, root, seat, tab }: WorldProps & { seat: string; tab?: string }): ReactNode {
  const { emulators } = useSession();
  const club = useLive(world.view("clubs", seat));
  const finances = useLive(world.view("finances", seat));
  const offers = useList(world.views("offers", openOffers(seat)));
  const base = link("football", world.id);
  useRemember(base, `Football club in ${root.name}`, club?.name);
  if (!club || !finances || !offers) return <Loading />;

  const props = { world, root, seat, finances };
  const toAnswer = offers.filter(({ direction }) => direction === "incoming").length;
  const summary = (
    <>
      <Stats of={{ Cash: roughPounds(finances.cash), Rating: club.rating, Transfers: windowText(root) }} />
      {emulators && <TickButtons worldId={world.id} />}
    </>
  );
  return (
    <Page
      game="football"
      title={club.name}
      lead={clockText(root)}
      aside={<Shirt kit={club.kit} />}
      summary={summary}
    >
      <Halted why={root.halted} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          { title: "Squad", content: <Squad {...props} /> },
          { title: "Search", content: <Search {...props} /> },
          { title: "Offers", alerts: toAnswer, content: <Offers {...props} open={offers} /> },
          { title: "Inbox", content: <Inbox {...props} /> },
          { title: "News", content: <News {...props} /> },
          { title: "Club", content: <Boardroom {...props} club={club} /> },
        ]}
      />
    </Page>
  );
}

export default function Chairman({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const world = client.footballWorld(id);
  const root = useLive(world.root());
  const member = useLive(world.view("members", client.uid));
  if (root === null) throw new Error("There is no such football world.");
  if (root === undefined || member === undefined) return <Loading />;
  if (!member?.seat) return <FoundClub world={world} root={root} />;
  if (member.signupStatus === "managerSetup") return <AppointManager world={world} root={root} />;
  return <Office world={world} root={root} seat={member.seat} tab={tab} />;
}
