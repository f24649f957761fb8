import { useState, type ReactNode } from "react";
import { PermissionDenied, type Live } from "../../../client/index.js";
import { useLive } from "../backend/useLive.js";
import { Loading } from "./Loading.js";

interface MemberProps<T> {
  readonly of: Live<T | undefined>;
  readonly children: (member: T) => ReactNode;
}

const STRANGER = "You have no place in this game. Join it with its code, or ask its host for a rejoin code.";

/** Nothing else of a game can be read before one's `members` document exists, which can take a moment. */
export function Member<T>({ of, children }: MemberProps<T>): ReactNode {
  const member = useLive(of);
  const [wasMember, setWasMember] = useState(false);
  if (member && !wasMember) setWasMember(true);
  if (member === null && wasMember) throw new PermissionDenied("The seat has moved to another phone.");
  return member ? children(member) : <Loading ifSlow={member === null ? STRANGER : undefined} />;
}
