import { commonRefusals, refuser } from "../core/index.js";

export const tableRefusals = {
  "bad-scenario": "The scenario's parts do not agree; the message lists where.",
  "bad-dice": "A die is not a whole number from 1 to its number of sides.",
  "round-over": "The move or the dice are for a round that has closed.",
  "too-early": "The table has not reached that round or step.",
  "game-over": "The facilitator has ended the game.",
  "dice-missing": "The dice must be rolled first.",
  "last-round": "The scenario has no further round; end the game instead.",
  "no-such-step": "The round has no such step: nobody sells in round 1.",
  "no-such-seat": "The table has no such seat, or the facilitator named none.",
  "seat-taken": "The table has, or had, a seat with this id.",
  "seat-has-played": "A seat that has had a house or answered a question cannot be removed.",
  removed: "The facilitator removed this player, whom the same code does not let back in.",
  "name-taken":
    "Someone at the table has this name. If it is the sender, their seat's rejoin code is needed.",
  "table-full": "The table has as many players as it allows.",
  "unknown-welfare-type": "The scenario has no such welfare type.",
  "unknown-house": "The scenario has no such house.",
  "unknown-measure": "The scenario has no such measure type.",
  "no-house": "The move needs a house, and the player has none.",
  "has-house": "Only a player without a house can buy one.",
  "already-sold": "The player's sale has been approved in this round.",
  "wrong-house": "A seat can sell only the house that it began the round in.",
  "house-taken": "The house has an owner.",
  "not-for-sale": "The house has not been released, or, for a player's own offer, has left the market.",
  "measure-active": "A measure of this type is already active, or is in the basket twice.",
  "table-too-large": "The table holds as many measures, removed seats or bytes as it can.",
  unaffordable: "The player lacks the money for the down payment or the basket.",
  "bad-answer": "There is no such question or reason for moving, or the answer is not one that it allows.",
  "no-such-request": "The request has been decided, withdrawn or replaced.",
  "nothing-to-withdraw": "The seat has no such move or request in this round.",
  "move-needed": "Another move of this round depends on this one, and must be withdrawn first.",
} as const;

export const refuse = refuser<typeof tableRefusals & typeof commonRefusals>();
