import { writeFileSync } from "node:fs";
import { CODE_CACHE, loadBundle } from "./bundle.js";

// The build runs one command line through here, and keeps the bytecode of every function that it called.
const { script, exported } = loadBundle();
exported.main().then(() => writeFileSync(CODE_CACHE, script.createCachedData()));
