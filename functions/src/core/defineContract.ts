import { z } from "zod";
import type { Contract } from "./contract.js";
import {
  createdSchema,
  hostingActions,
  hostingViews,
  rosterActions,
  rosterRefusals,
  rosterViews,
} from "./roster.js";

interface OwnContract extends Omit<Contract, "root" | "views" | "refusals"> {
  readonly root: Omit<Contract["root"], "id"> & { readonly schema: z.ZodObject };
  readonly views?: Contract["views"];
  readonly refusals?: Contract["refusals"];
  /** With `by: "anyone"`, players create it: the creator takes the first seat, and there are no hosts. */
  readonly actions: Contract["actions"] & {
    readonly create: { readonly by: "host" | "anyone"; readonly payload: z.ZodType };
  };
}

type IfHosted<Own extends OwnContract, Part> = Own["actions"]["create"]["by"] extends "anyone"
  ? unknown
  : Part;

export type SeatedContract<Own extends OwnContract = OwnContract> = Omit<
  Own,
  "root" | "views" | "actions"
> & {
  readonly root: Own["root"] & { readonly id: string };
  readonly views: NonNullable<Own["views"]> & typeof rosterViews & IfHosted<Own, typeof hostingViews>;
  readonly refusals: typeof rosterRefusals;
  readonly actions: Own["actions"] &
    typeof rosterActions &
    IfHosted<Own, Omit<typeof hostingActions, keyof Own["actions"]>> & {
      readonly create: { readonly result: typeof createdSchema };
    };
};

/** Adds seats, hosts and codes to a game's own documents and actions. */
export function defineContract<const Own extends OwnContract>(own: Own): SeatedContract<Own> {
  const isHosted = own.actions.create.by !== "anyone";
  const contract: Contract = {
    ...own,
    root: { ...own.root, id: "{gameId}", schema: own.root.schema.extend({ hosts: z.array(z.string()) }) },
    views: { ...own.views, ...rosterViews, ...(isHosted && hostingViews) },
    actions: {
      ...(isHosted && hostingActions),
      ...own.actions,
      ...rosterActions,
      create: { ...own.actions.create, result: createdSchema },
    },
    refusals: { ...rosterRefusals, ...own.refusals },
  };
  return contract as SeatedContract<Own>;
}
