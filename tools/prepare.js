// `npm install git+…` runs `prepare` in its own clone, and keeps what that builds. pnpm runs it at every install of
// the workspace, where nothing needs building; for a git dependency, pnpm also runs `prepack`.
import { execSync } from "node:child_process";
import { basename } from "node:path";

if (!basename(process.env.npm_execpath ?? "").startsWith("pnpm")) execSync("npm run prepack", { stdio: "inherit" });
