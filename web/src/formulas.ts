// TeX as SVG, by MathJax. No page has this bundle: runner/assets/texts/formulas.py runs it, for the window and for export.

import { MathJaxTexFont } from "@mathjax/mathjax-tex-font/js/svg.js";
import { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
import { MmlFactory } from "@mathjax/src/js/core/MmlTree/MmlFactory.js";
import type { MmlNode } from "@mathjax/src/js/core/MmlTree/MmlNode.js";
import { RegisterHTMLHandler } from "@mathjax/src/js/handlers/html.js";
import { TeX } from "@mathjax/src/js/input/tex.js";
import { mathjax } from "@mathjax/src/js/mathjax.js";
import { SVG } from "@mathjax/src/js/output/svg.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import "@mathjax/src/js/input/tex/cancel/CancelConfiguration.js";
import "@mathjax/src/js/input/tex/color/ColorConfiguration.js";
import "@mathjax/src/js/input/tex/configmacros/ConfigMacrosConfiguration.js";
import "@mathjax/src/js/input/tex/gensymb/GensymbConfiguration.js";
import "@mathjax/src/js/input/tex/mathtools/MathtoolsConfiguration.js";
import "@mathjax/src/js/input/tex/newcommand/NewcommandConfiguration.js";
import "@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js";

// None of these packages makes a link or loads anything.
const PACKAGES = "base ams boldsymbol cancel color configmacros gensymb mathtools newcommand textmacros".split(" ");
// KaTeX has these, so articles from elsewhere use them.
const MACROS = { bm: ["\\boldsymbol{#1}", 1], R: "\\mathbb{R}", N: "\\mathbb{N}", Z: "\\mathbb{Z}" };

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);

/** Macros can double a formula again and again, so its parts are counted as they are made. */
class CountingFactory extends MmlFactory {
  left = 0;

  override create(...details: Parameters<MmlFactory["create"]>): MmlNode {
    if (--this.left < 0) throw new RangeError();
    return super.create(...details);
  }
}

/** MathJax would put a `\tag` at the edge of the page, and a formula here has no page. It becomes a last column. */
function putTagsBeside(table: MmlNode): void {
  const { factory, childNodes: rows } = table;
  const columns = Math.max(...rows.map((row) => row.childNodes.length - Number(row.isKind("mlabeledtr"))));
  for (const row of rows.filter((each) => each.isKind("mlabeledtr"))) {
    const [tag, ...cells] = row.childNodes;
    while (cells.length < columns) cells.push(factory.create("mtd"));
    const last = factory.create("mtd", {}, [factory.create("mspace", { width: "2em" }), ...tag!.childNodes]);
    table.replaceChild(factory.create("mtr", {}, [...cells, last]), row);
  }
}

/** An article's formulas share their macros and labels. An error with no words means that one is too large. */
function typeset(formulas: [tex: string, display: boolean][], mostParts: number) {
  const factory = new CountingFactory();
  const formatError = (_: unknown, error: Error) => {
    throw error;
  };
  const input = new TeX({ packages: PACKAGES, macros: MACROS, formatError });
  input.postFilters.add(() => {
    const root = input.parseOptions.root;
    const tagged = new Set(root.findNodes("mlabeledtr").map((row) => row.parent as MmlNode));
    for (const table of tagged) putTagsBeside(table);
    if (tagged.size) root.setInheritedAttributes({}, root.attributes.get("display") === "block", 0, false);
  });
  const output = new SVG({ fontData: MathJaxTexFont, fontCache: "none", linebreaks: { inline: false } });
  const document = mathjax.document("", { InputJax: input, OutputJax: output, MmlFactory: factory });
  const one = ([tex, display]: [string, boolean]) => {
    factory.left = mostParts;
    try {
      return { svg: adaptor.serializeXML(adaptor.tags(document.convert(tex, { display }) as never, "svg")[0]!) };
    } catch (error) {
      return { error: error instanceof RangeError ? "" : (error as Error).message };
    }
  };
  // A reference may come before its label, so it is set again once all of them are known.
  return formulas
    .map(one)
    .map((set, at) => (/^\s*\\(eq)?ref{[^}]*}\s*$/.test(formulas[at]![0]) ? one(formulas[at]!) : set));
}

Object.assign(globalThis, { typeset });
