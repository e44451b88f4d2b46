// Makes pages with the release build, and opens them in the Chromium that is on the PATH.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "searchlab-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let pages = 0;

/** @type {(program: string, args: string[], input?: string) => string} */
export function run(program, args, input = "") {
  return execFileSync(program, args, { cwd: root, input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

run("cargo", ["build", "--release", "--locked", "--bins", "--example", "draw"]);
const release = join(
  JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory,
  "release",
);

/**
 * Runs `searchlab` with `--report`, and returns the file. It must end with `status`.
 * @type {(args: string, input?: string, status?: number) => string}
 */
export function report(args, input = "", status = 0) {
  const file = join(scratch, `${pages++}.html`);
  const result = spawnSync(join(release, "searchlab"), [...args.split(" "), "--report", file], { cwd: root, input });
  if (result.status !== status) throw new Error(`${args} ended with ${result.status}: ${result.stderr}`);
  return file;
}

/** Runs the example `draw`. @type {(...args: string[]) => string} */
export function draw(...args) {
  return run(join(release, "examples", "draw"), args);
}

/** The same, into a page. @type {(...args: string[]) => string} */
export function drawnPage(...args) {
  const file = join(scratch, `${pages++}.html`);
  writeFileSync(file, draw("html", ...args));
  return file;
}

export const browser = await chromium.launch({
  executablePath: run("sh", ["-c", "command -v chromium"]).trim(),
  args: ["--disable-background-networking", "--disable-smooth-scrolling"],
});

/**
 * Opens a file offline. `problems` collects its errors and its requests for anything else.
 * @param {string} file
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, offline: true, ...options });
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url() !== url && problems.push(request.url()));
  await page.goto(url);
  return { page, problems };
}
