import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { useList } from "../../backend/useLive.js";
import { Card } from "../../ui/Card.js";
import { number } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Table } from "../../ui/Table.js";
import type { TableProps } from "../documents.js";

/** After Okabe and Ito's palette for colour-blind readers, with tones that show on light and dark. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#b8860b", "#3aa0db", "#8a63d2", "#7d8896"];

function strokeOf(index: number): { stroke?: string; strokeDasharray?: string } {
  return {
    stroke: COLOURS[index % COLOURS.length],
    strokeDasharray: index < COLOURS.length ? undefined : "5 3",
  };
}

export default function Chart({ table, group }: TableProps): ReactNode {
  const accounts = useList(table.views("playerRounds"));
  if (!accounts) return <Loading />;
  const players = group.players.map((player, index) => ({ ...player, line: strokeOf(index) }));
  const rounds = Array.from({ length: group.round }, (_, index) => index + 1);

  /** Round 0 is the start: what round 1 brought forward. */
  function satisfaction(seat: string, round: number): number | undefined {
    const account = accounts?.find((other) => other.seat === seat && other.round === Math.max(round, 1));
    return round === 0 ? account?.lines[0]?.satisfaction : account?.personalSatisfaction;
  }
  const shown = (value?: number): string => (value === undefined ? "–" : number(value));
  const points = [0, ...rounds].map((round) => ({ round, name: round === 0 ? "Start" : `Round ${round}` }));
  const tick = { fill: "var(--muted)", fontSize: 12 };

  return (
    <Card title="Satisfaction by round">
      <LineChart
        responsive
        width="100%"
        height={260}
        data={points}
        margin={{ top: 8, right: 28 }}
        title="Satisfaction by round"
      >
        <CartesianGrid stroke="var(--rule)" vertical={false} />
        <XAxis dataKey="name" tick={tick} stroke="var(--outline)" />
        <YAxis allowDecimals={false} width={30} tick={tick} axisLine={false} tickLine={false} />
        <Tooltip contentStyle={{ background: "var(--card)" }} itemStyle={{ color: "var(--ink)" }} />
        {players.map(({ seat, name, line }) => (
          <Line
            key={seat}
            name={name}
            dataKey={({ round }: { round: number }) => satisfaction(seat, round)}
            strokeWidth={2.5}
            isAnimationActive={false}
            {...line}
          />
        ))}
      </LineChart>
      <Table
        label="Satisfaction by round"
        rows={players}
        columns={[
          {
            head: "Player",
            cell: ({ name, line }) => (
              <>
                <svg width={24} height={10} aria-hidden>
                  <path d="M0 5h18" strokeWidth={4} {...line} />
                </svg>
                {name}
              </>
            ),
          },
          ...rounds.map((round) => ({
            head: `R${round}`,
            cell: ({ seat }: { seat: string }) => shown(satisfaction(seat, round)),
          })),
        ]}
      />
    </Card>
  );
}
