import { expect, test } from "vitest";
import { unitOf } from "../../functions/src/core/referee.js";
import { marketGame } from "../../functions/src/market/game.js";
import { readLog } from "../../functions/src/runtime/index.js";
import { viewChanges } from "../../functions/src/runtime/views.js";
import { runUnderFaults } from "../../testing/index.js";
import { deployment, workloads } from "../faults/workloads.js";

const changes = ({ before, after }) => viewChanges(marketGame, before, after, () => false);

test("the few views that a choice is said to touch are all that it changes", async () => {
  const workload = workloads.find(({ name }) => name === "market")!;
  const stages = new Set();
  for (const seed of ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]) {
    const { store } = await runUnderFaults(workload, seed, deployment);
    for (const { path } of store.find({ collection: "marketGames" })) {
      let state;
      for await (const { inputs } of readLog<any>(store, path)) {
        for (const input of inputs) {
          const before = state;
          state = unitOf(marketGame).evolve(before, input);
          const touched = before && marketGame.touched!(before, state);
          if (!touched) continue;
          expect(changes(touched)).toEqual(
            changes({ before: marketGame.views(before), after: marketGame.views(state) }),
          );
          if (changes(touched).size > 0) stages.add(state.stage.name);
        }
      }
    }
  }
  expect(stages).toEqual(new Set(["SelectRole", "ProducerChoice", "ConsumerChoice", "Feedback", "Results"]));
});
