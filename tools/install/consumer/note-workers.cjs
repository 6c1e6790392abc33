// Preloaded into gp and its workers: leaves a file if a worker starts.
if (!require("node:worker_threads").isMainThread) require("node:fs").writeFileSync("worker-started", "");
