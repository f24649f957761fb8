// What a download says about its tables.
import { knowPhrases } from "../../../ui/told.js";

knowPhrases(
  "{table} has no players, so it is not in game.json.",
  "{table} ended before the dice of round {round}. That round counts for nothing: only its answers and actions are here.",
  "{table} has no dice for round {round}, so that round is in the CSV files and not in game.json.",
  "{table} has not ended, so round {round} can still change.",
);
