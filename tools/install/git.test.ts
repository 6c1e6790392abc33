import { pathToFileURL } from "node:url";
import { beforeAll } from "vitest";
import { manifestIn, ROOT } from "../src/workspace.js";
import { install, run, scratchFolder } from "./project.js";
import { testCommand, testEveryEntry, testOneGenre } from "./uses.js";

const { name } = manifestIn(ROOT);
const repository = scratchFolder();
const folder = scratchFolder();

beforeAll(() => {
  // npm installs a commit. One is made of the files as they are now, so that uncommitted changes are tested too.
  run(repository, "git", "init");
  const git = (...words) =>
    run(repository, "git", "--work-tree", ROOT, "-c", "user.name=test", "-c", "user.email=", ...words);
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--no-verify", "--message", "The files under test");
  install(folder, [`git+${pathToFileURL(repository)}`], name);
});

testOneGenre(folder);
testEveryEntry(folder, name);
testCommand(folder, `${name}/apps/cli/dist`);
