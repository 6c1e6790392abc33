// `npm install git+…` runs `prepare` in its own clone, and keeps what that builds. pnpm runs it at every install of
// the workspace, where nothing needs building; for a git dependency, pnpm also runs `prepack`.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) execSync("npm run prepack", { stdio: "inherit" });
