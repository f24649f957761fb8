import { HAZARDS } from "../hazard.js";
import { FLOOD_LIMITS } from "../limits.js";
import { discountSchema, measureTypeSchema, questionSchema } from "../scenario/schema.js";
import { field, type Layout } from "./layout.js";

const optional = { optional: true };
const orZero = { orZero: true };
const list = { optional: true, numbered: true };

const description = field("description", "text", "What players read about it", optional);

const communities: Layout = {
  name: "communities",
  about: "The places to live.",
  list: "communities",
  mostRows: FLOOD_LIMITS.communities,
  key: "id",
  fields: [
    field("id", "line", "What the other sheets call it"),
    field("name", "line", "What players see"),
    field("pluvialProtection", "number", "The highest rain roll that it withstands", orZero),
    field("fluvialProtection", "number", "The highest river roll that it withstands", orZero),
    description,
  ],
};

const taxes: Layout = {
  name: "taxes",
  about: "The tax brackets of each community, by rising head count.",
  list: "taxes",
  mostRows: FLOOD_LIMITS.communities * FLOOD_LIMITS.taxBrackets,
  parent: { layout: communities, column: "community" },
  fields: [
    field("community", "line", "An id or a name from the communities sheet", {
      path: [],
      refersTo: communities,
    }),
    field("fromInhabitants", "number", "The head count at which the bracket starts"),
    field("tax", "money", "What each resident pays in a round"),
  ],
};

const measureTypes: Layout = {
  name: "measure-types",
  about: "What players can buy. Its price is the sum of the three costs.",
  list: "measureTypes",
  mostRows: FLOOD_LIMITS.measureTypes,
  key: "id",
  fields: [
    field("id", "line", "What the other sheets call it"),
    field("name", "line", "What players see"),
    field("cost", "money", "The fixed part of its price", orZero),
    field("costPercentOfHouse", "percent", "Percent of the house's original price", optional),
    field("costPercentOfIncome", "percent", "Percent of the buyer's income in a round", optional),
    field("pluvialProtection", "number", "What it adds against rain", orZero),
    field("fluvialProtection", "number", "What it adds against the river", orZero),
    field("satisfaction", "number", "Gained once, on buying", orZero),
    field("attachesTo", measureTypeSchema.shape.attachesTo.options, "Whose it is after a sale"),
    field("lasts", measureTypeSchema.shape.lasts.options, "How long it works"),
    description,
  ],
};

const houses: Layout = {
  name: "houses",
  about: "The houses.",
  list: "houses",
  mostRows: FLOOD_LIMITS.houses,
  fields: [
    field("code", "line", "What the exports call it"),
    field("community", "line", "An id or a name from the communities sheet", { refersTo: communities }),
    field("price", "money", "Its original price"),
    field("rating", "number", "How good it is to live in"),
    field("availableRound", "number", "The round in which it comes on the market"),
    field("initialMeasure", "line", "Ids from the measure-types sheet that it comes with", {
      ...list,
      path: ["initialMeasures"],
      refersTo: measureTypes,
    }),
    field("name", "line", "What players call it; empty means its code", optional),
    field("pluvialProtection", "number", "Its own against rain, on top of the community's", optional),
    field("fluvialProtection", "number", "Its own against the river", optional),
  ],
};

const welfareTypes: Layout = {
  name: "welfare-types",
  about: "The households that are dealt to the players.",
  list: "welfareTypes",
  mostRows: FLOOD_LIMITS.welfareTypes,
  fields: [
    field("id", "line", "Its name in the exports"),
    field("roundIncome", "money", "Earned in each round"),
    field("livingCosts", "money", "Spent in each round"),
    field("initialMoney", "money", "Savings at the start"),
    field("initialSatisfaction", "number", "Satisfaction at the start"),
    field("maximumMortgage", "money", "The most that it can borrow"),
    field("preferredHouseRating", "number", "A better house adds satisfaction and a worse one costs it"),
    field("name", "line", "What players call this household", optional),
    description,
  ],
};

const news: Layout = {
  name: "news",
  about: "The news items. What they change is in the news-effects sheet.",
  list: "news",
  mostRows: FLOOD_LIMITS.news,
  key: "news",
  fields: [
    field("news", "number", "Any number, by which the news-effects sheet names the item", { path: [] }),
    field("round", "number", "The round in which it is released; 0 is the introduction"),
    field("title", "text", "Its headline"),
    field("text", "text", "Its story", optional),
  ],
};

const discount = (key: string) => ({ optional: true, path: ["discount", key] });

const newsEffects: Layout = {
  name: "news-effects",
  about: "What a news item changes, from its round to the end of the game.",
  list: "effects",
  mostRows: FLOOD_LIMITS.news * FLOOD_LIMITS.effectsPerNews,
  parent: { layout: news, column: "news" },
  fields: [
    field("news", "number", "The item's number in the news sheet", { path: [] }),
    field("community", "line", "An id or a name from the communities sheet; empty means all", {
      ...optional,
      refersTo: communities,
    }),
    field("pluvialProtectionChange", "number", "Added to the protection against rain", optional),
    field("fluvialProtectionChange", "number", "Added to the protection against the river", optional),
    field("taxChange", "money", "Added to each resident's tax", optional),
    field("livingBonus", "number", "Satisfaction for each resident, every round", optional),
    field("moveBonus", "number", "Satisfaction for moving in", optional),
    field(
      "discountUnit",
      discountSchema.shape.unit.options,
      "How a flood lowers a house's value",
      discount("unit"),
    ),
    field("discountScope", discountSchema.shape.scope.options, "Whose flood counts", discount("scope")),
    field("discountHazard", HAZARDS, "Which floods count", { ...list, ...discount("hazards") }),
    field("discountAmount", "discount", "Off the value in the round of the flood, in the next, and so on", {
      ...list,
      ...discount("amounts"),
    }),
  ],
};

const questions: Layout = {
  name: "questions",
  about: "The survey that players answer before each roll.",
  list: "questions",
  mostRows: FLOOD_LIMITS.questions,
  optional: true,
  fields: [
    field("id", "line", "Its name in the exports"),
    field("text", "text", "What players are asked"),
    field("type", questionSchema.shape.type.options, "The kind of answer"),
    field("min", "number", "The lowest answer, for a number", optional),
    field("max", "number", "The highest answer, for a number", optional),
    field("choice", "line", "The answers to pick from, for a choice", {
      ...list,
      path: ["choices"],
      omitEmpty: true,
    }),
    field("round", "number", "The rounds in which it is asked; empty means all", {
      ...list,
      path: ["rounds"],
      omitEmpty: true,
    }),
  ],
};

const movingReasons: Layout = {
  name: "moving-reasons",
  about: "The reasons that a player who sells a house picks from. Without any, none is asked.",
  list: "movingReasons",
  mostRows: FLOOD_LIMITS.choices,
  optional: true,
  fields: [field("id", "line", "Its name in the exports"), field("text", "text", "What players see")],
};

/** Each sheet comes after those that it refers to. */
export const LAYOUTS: readonly Layout[] = [
  communities,
  taxes,
  measureTypes,
  houses,
  welfareTypes,
  news,
  newsEffects,
  questions,
  movingReasons,
];
