import type { Workload } from "./workload.js";

export const workloads: readonly Workload[] = [];
