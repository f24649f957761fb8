import { floodWorkload } from "./games/flood.js";
import { footballWorkload } from "./games/football.js";
import { marketWorkload } from "./games/market.js";
import type { Workload } from "./workload.js";

export const workloads: readonly Workload[] = [floodWorkload, marketWorkload, footballWorkload];
