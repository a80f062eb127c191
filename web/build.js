// Bundles the page's files and the typesetter into the Python package, or into the folder that is named.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

// A browser that is too old must still be able to read the player, to be told so.
const target = ["es2022", "safari15"];
const shared = { bundle: true, minify: true, target, charset: "utf8", legalComments: "none" };
const outdir = process.argv[2] ?? "../runner/jobs/export/built";
const notice = (what, folder) => ({
  js: `/*! Includes ${what}.\n\n${readFileSync(`node_modules/${folder}/LICENSE`, "utf8").trim()}\n*/`,
});
/** CodeMirror is many packages, most of which have the same licence, word for word. */
function noticesOf(pattern) {
  const paths = Object.keys(JSON.parse(readFileSync("package-lock.json", "utf8")).packages);
  const byLicence = new Map();
  for (const name of paths.filter((path) => pattern.test(path)).map((path) => path.replace("node_modules/", ""))) {
    const licence = notice("", name).js;
    byLicence.set(licence, [...(byLicence.get(licence) ?? []), name]);
  }
  return { js: [...byLicence.values()].map((names) => notice(names.join(", "), names[0]).js).join("\n") };
}

await build({
  ...shared,
  outdir,
  entryPoints: { player: "src/main.ts", page: "src/page/styles/page.css" },
  banner: notice("fflate", "fflate"),
});
await build({
  ...shared,
  outdir,
  entryPoints: { editor: "src/editor.ts" },
  banner: noticesOf(/^node_modules\/(@codemirror|@lezer|@marijn|crelt|style-mod|w3c-keyname)/),
});
await build({
  ...shared,
  outdir,
  format: "esm",
  entryPoints: { worker: "src/compiler/worker.ts" },
  banner: { js: `${notice("fflate", "fflate").js}\n${notice("earcut", "earcut").js}` },
});
await build({
  ...shared,
  outdir: process.argv[2] ?? "../runner/assets/texts/built",
  entryPoints: { formulas: "src/formulas.ts" },
  // MathJax's default font comes in dozens of files. Its TeX font is one, and has what TeX's commands need.
  alias: { "#default-font/svg/default.js": "@mathjax/mathjax-tex-font/js/svg/default.js" },
  banner: notice("MathJax and its TeX font, copyright The MathJax Consortium", "@mathjax/src"),
});
