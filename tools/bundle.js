// Joins the app's modules into one script for each kind of page. With --check, only compares.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["themes/default/app/pages/*.js"],
  outdir: "themes/default/bundles",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  banner: { js: "/* Generated from themes/default/app by `make bundles`. Do not edit. */" },
  write: false,
});

for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    await writeFile(path, text);
  } else if ((await readFile(path, "utf8").catch(() => "")) !== text) {
    console.error(`${path} is out of date: run 'make bundles'`);
    process.exitCode = 1;
  }
}
