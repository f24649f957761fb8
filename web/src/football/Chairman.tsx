import type { ReactNode } from "react";
import { useClient, useSession } from "../backend/session.js";
import { useList, useLive } from "../backend/useLive.js";
import { useRemember } from "../shell/recentGames.js";
import { link } from "../shell/route.js";
import { Stats } from "../ui/figures.js";
import { Halted } from "../ui/Halted.js";
import { Loading } from "../ui/Loading.js";
import { Gone, Member } from "../ui/Member.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { Boardroom } from "./club/Boardroom.js";
import { Home } from "./club/Home.js";
import { Inbox } from "./club/Inbox.js";
import { LineUp } from "./club/LineUp.js";
import { Squad } from "./club/Squad.js";
import { ClubPage } from "./ClubPage.js";
import type { WorldProps } from "./documents.js";
import { News } from "./News.js";
import { TickButtons } from "./operator/TickButtons.js";
import { openOffers } from "./queries.js";
import { leagueTabs, Sections, useSection } from "./Sections.js";
import { Shirt } from "./Shirt.js";
import { AppointManager, WithoutClub } from "./SignUp.js";
import { Approach } from "./transfers/Approach.js";
import { awaitsUs, Offers } from "./transfers/Offers.js";
import { Search } from "./transfers/Search.js";
import { clockText, points, pounds, roughPounds, windowText } from "./wording.js";

function Office({ seat, gone, ...shared }: WorldProps & { seat: string; gone: ReactNode }): ReactNode {
  const { world, root, base } = shared;
  const { emulators } = useSession();
  const { tab, item } = useSection();
  const club = useLive(world.view("clubs", seat));
  const finances = useLive(world.view("finances", seat));
  const squad = useLive(world.view("squads", seat));
  const inbox = useLive(world.view("inboxes", seat));
  const open = useList(world.views("offers", openOffers(seat)));
  useRemember(base, t("Football club in {world}", { world: root.name }), club?.name);
  if (finances === null) return gone;
  if (!club || !finances || !squad || !open || inbox === undefined) return <Loading />;

  const props = { ...shared, seat, club, finances, squad };
  const toAnswer = open.filter(awaitsUs).length;
  const unread = inbox?.unread ?? 0;
  const figures = {
    [t("Cash")]: roughPounds(finances.cash),
    [t("Rating ## of a club")]: points(club.rating),
    [t("Transfers")]: windowText(root),
  };
  const summary = (
    <>
      <Stats of={figures} />
      {emulators && root.status === "running" && <TickButtons worldId={world.id} />}
    </>
  );
  const tabs = [
    {
      name: "home",
      title: t("Home ## a club’s first tab"),
      content: <Home {...props} toAnswer={toAnswer} unread={unread} />,
    },
    ...(root.league ? [{ name: "line-up", title: t("Line-up"), content: <LineUp {...props} /> }] : []),
    { name: "squad", title: t("Squad"), content: <Squad {...props} /> },
    ...leagueTabs(props, club.division),
    { name: "search", title: t("Search"), content: <Search {...props} open={open} /> },
    { name: "offers", title: t("Offers"), alerts: toAnswer, content: <Offers {...props} open={open} /> },
    {
      name: "inbox",
      title: t("Inbox"),
      alerts: unread,
      content: <Inbox {...props} readUpTo={inbox?.readUpTo ?? 0} />,
    },
    { name: "news", title: t("News"), content: <News {...props} /> },
    { name: "club", title: t("Club"), content: <Boardroom {...props} /> },
  ];
  const clubPage = (clubId: string): ReactNode => (
    <ClubPage
      {...props}
      clubId={clubId}
      forPlayer={(player) => <Approach {...props} open={open} player={player} />}
    />
  );
  return (
    <Page
      game="football"
      title={club.name}
      lead={clockText(root)}
      aside={<Shirt kit={club.kit} />}
      summary={summary}
      moment={`${tab}/${item}`}
    >
      <Sections {...props} tabs={tabs} club={{ under: root.league ? "table" : "search", page: clubPage }}>
        <Halted why={root.halted} />
        {root.status === "paused" && (
          <p className="notice" data-tone="warn">
            {t(
              "The operator has paused this world. No matches are played and no deals made until it runs again.",
            )}
          </p>
        )}
        {finances.cash < 0 && (
          <p className="notice" data-tone="bad">
            {t("Your club is {debt} in debt, and cannot buy or sign.", { debt: pounds(-finances.cash) })}
          </p>
        )}
      </Sections>
    </Page>
  );
}

export default function Chairman({ id }: { id: string }): ReactNode {
  const client = useClient();
  const world = client.footballWorld(id);
  const root = useLive(world.root());
  const membership = world.view("members", client.uid);
  const member = useLive(membership);
  const former = useLive(world.view("formerChairmen", client.uid));
  if (root === null) {
    return (
      <Gone game="football" title={t("There is no such world")}>
        <p>{t("Its operator has deleted it, or the address is wrong.")}</p>
      </Gone>
    );
  }
  if (root === undefined || member === undefined || former === undefined) return <Loading />;
  const props = { world, root, base: link("football", id) };
  const seat = member?.seat;
  if (!seat) return <WithoutClub {...props} former={former} />;
  if (member.signupStatus === "managerSetup") return <AppointManager {...props} />;
  // The club's documents can go, or be denied, before the membership does.
  const gone = former?.clubId === seat ? <WithoutClub {...props} former={former} /> : <Loading />;
  return (
    <Member of={membership} gone={gone}>
      {() => <Office {...props} seat={seat} gone={gone} />}
    </Member>
  );
}
