/** Every size and count of the flood game. docs/flood.md lists them. */
export const FLOOD_LIMITS = {
  rounds: 30,
  communities: 30,
  taxBrackets: 40,
  houses: 200,
  measureTypes: 60,
  welfareTypes: 40,
  news: 100,
  effectsPerNews: 40,
  questions: 20,
  choices: 20,
  /** Characters of a news story or a question. */
  textLength: 2_000,
  answerLength: 500,
  /** A scenario as JSON without spaces, which leaves a table's state room for the play itself. */
  scenarioBytes: 150_000,
  /** Of all houses together. */
  initialMeasures: 1_000,
  /** Standing or consumed; lapsed ones do not count. */
  measuresPerTable: 3_000,
  /** Of all `untilUsed` types together, for each hazard. It bounds the search for the smallest set. */
  oneTimeProtection: 300,
  /** A table as JSON, which leaves room in a document of 1 MiB for latecomers and the runtime's own fields. */
  tableBytes: 950_000,
  dieSides: 100,
  /** Either side of 0, like `points` and `money`. */
  protection: 100,
  points: 10_000,
  money: 1_000_000_000_000,
  percent: 1_000,
  playersPerTable: 40,
  removedSeats: 200,
  /** Phones that are remembered as having lost their seat to another. */
  formerPhones: 80,
  /** How long the room's code holds a place at a table for a phone that has not sat down yet. */
  heldPlaceMs: 120_000,
  tablesPerWorkshop: 30,
  tablesPerFile: 1_000,
  hosts: 30,
} as const;
