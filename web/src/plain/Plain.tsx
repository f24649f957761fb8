// The page that any game has, made from its contract.
import type { ReactNode } from "react";
import { NotFound } from "../shell/NotFound.js";
import type { ScreenProps } from "../shell/route.js";
import { useDescription } from "./described.js";
import { Lobby } from "./Lobby.js";
import { Room } from "./Room.js";

export default function Plain({ collection, id }: ScreenProps): ReactNode {
  const game = useDescription(collection);
  if (!game) return <NotFound />;
  return id ? <Room game={game} id={id} /> : <Lobby game={game} />;
}
