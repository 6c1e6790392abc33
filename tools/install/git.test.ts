import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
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
  const paths = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const path of paths.filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const git = (...words) => run(repository, "git", "-c", "user.name=test", "-c", "user.email=", ...words);
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--no-verify", "--message", "The files under test");
  install(folder, [`git+${pathToFileURL(repository)}`], name);
});

testOneGenre(folder);
testEveryEntry(folder, name);
testCommand(folder, `${name}/apps/cli/dist`);
