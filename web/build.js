// Bundles the page's files into the Python package, or into the folder that is named.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const licence = readFileSync("node_modules/prism-code-editor/LICENSE", "utf8").trim();
const zipLicence = readFileSync("node_modules/fflate/LICENSE", "utf8").trim();
const shared = { bundle: true, minify: true, target: "es2022", charset: "utf8", legalComments: "none" };
const outdir = process.argv[2] ?? "../runner/hosts/export/built";

await build({
  ...shared,
  outdir,
  entryPoints: { player: "src/main.ts", page: "src/page/page.css" },
  banner: { js: `/*! Includes fflate.\n\n${zipLicence}\n*/` },
});
await build({
  ...shared,
  outdir,
  entryPoints: { editor: "src/editor.ts" },
  banner: { js: `/*! Includes prism-code-editor.\n\n${licence}\n*/` },
});
