import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder, succeedIn } from "../support/command.ts";
import { expect } from "../support/fixtures.ts";
import { commandIn, install, playSnake, test } from "../support/installed.ts";

/** Commits the working tree to a new repository, so that uncommitted work is tested too. */
function commitCopy(repository) {
  const listed = succeedIn(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of listed.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...words) => succeedIn(repository, "git", ...words);
  git("init");
  git("add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  git(...author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Copy");
}

test("installed from a git URL, the package builds itself and runs a game", async ({
  page,
  serve,
}) => {
  test.skip(!existsSync(".git"), "This is not a git checkout.");
  test.setTimeout(600_000);
  const [repository, project] = [scratchFolder(), scratchFolder()];
  try {
    commitCopy(repository);
    install(project, `git+${pathToFileURL(repository)}`);
    const built = readdirSync(join(project, "node_modules/pocket-arcade/dist"));
    expect(built).toEqual(expect.arrayContaining(["site", "types", "custom-elements.json"]));

    const lines = succeedIn(project, commandIn(project), "embed", "games");
    writeFileSync(join(project, "index.html"), `<!doctype html>${lines}`);
    await page.goto(await serve(project));
    await playSnake(page);
  } finally {
    for (const folder of [repository, project]) rmSync(folder, { recursive: true });
  }
});
