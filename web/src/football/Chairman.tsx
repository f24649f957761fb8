import { ArrowLeftRight, House, Landmark, Shirt as ShirtIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useClient } from "../backend/session.js";
import { isOnLoopback } from "../backend/site.js";
import { useAnswer, useList, useLive } from "../backend/useLive.js";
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
import { operatedWorld } from "./operator/operatedWorld.js";
import { TickButtons } from "./operator/TickButtons.js";
import { openOffers } from "./queries.js";
import { leagueTabs, Sections, useSection } from "./Sections.js";
import { Shirt } from "./Shirt.js";
import { AppointManager, WithoutClub } from "./SignUp.js";
import { Approach } from "./transfers/Approach.js";
import { awaitsUs, Offers } from "./transfers/Offers.js";
import { Search } from "./transfers/Search.js";
import { clockText, points, pounds, roughPounds } from "./wording.js";

function Office({ seat, gone, ...shared }: WorldProps & { seat: string; gone: ReactNode }): ReactNode {
  const { world, root, base } = shared;
  // Someone who tries a world of their own, on their own machine, need not wait hours for its clock.
  const operated = useAnswer(world.id, async () =>
    isOnLoopback() ? operatedWorld(world.id).catch(console.warn) : undefined,
  );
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
  };
  const lineUp = { name: "line-up", title: t("Line-up"), content: <LineUp {...props} /> };
  const squadTab = { name: "squad", title: t("Squad"), content: <Squad {...props} /> };
  const team = { icon: ShirtIcon, destination: t("Team") };
  const tabs = [
    {
      name: "home",
      icon: House,
      title: t("Home ## a club’s first tab"),
      content: <Home {...props} toAnswer={toAnswer} unread={unread} />,
    },
    ...(root.league ? [{ ...lineUp, ...team }, squadTab] : [{ ...squadTab, ...team }]),
    ...leagueTabs(props, club.division),
    {
      name: "search",
      icon: ArrowLeftRight,
      destination: t("Transfers"),
      title: t("Search"),
      content: <Search {...props} open={open} />,
    },
    { name: "offers", title: t("Offers"), alerts: toAnswer, content: <Offers {...props} open={open} /> },
    {
      name: "inbox",
      icon: Landmark,
      destination: t("Club"),
      title: t("Inbox"),
      alerts: unread,
      content: <Inbox {...props} readUpTo={inbox?.readUpTo ?? 0} />,
    },
    { name: "club", title: t("Boardroom"), content: <Boardroom {...props} /> },
    { name: "news", title: t("News"), content: <News {...props} /> },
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
      summary={<Stats of={figures} />}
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
            {t("Your club is {debt} in debt, and cannot buy or sign.", { debt: pounds(-finances.cash) })}{" "}
            {t(
              "{weeks, plural, =0 {Administrators let your best-paid players go until the wages fit.} one {Administrators come in next week.} other {Administrators come in after # weeks.}}",
              { weeks: finances.weeksToAdministration ?? 0 },
            )}
          </p>
        )}
      </Sections>
      {operated && root.status === "running" && <TickButtons world={operated} />}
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
