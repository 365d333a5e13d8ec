// Writes the static files that come from npm, so that running the site needs only Python:
// the libraries in games/static/vendor/, and the stylesheets for old browsers in games/static/legacy/.
// With --check it writes nothing, and fails if one of them is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import isPseudo from "@csstools/postcss-is-pseudo-class";
import hasPseudo from "css-has-pseudo";
import postcss from "postcss";
import logical from "postcss-logical";
import selectorNot from "postcss-selector-not";

const HERE = dirname(fileURLToPath(import.meta.url));
const STATIC = join(HERE, "../../games/static");
const SHEETS = ["base", "table", "werewolf", "jubensha", "smashup", "studio-library", "seasons", "picker"];
const LIBRARIES = {
  "nosleep.js": ["dist/NoSleep.min.js", "LICENSE"],
  "dialog-polyfill": ["dist/dialog-polyfill.js", "LICENSE"],
  "css-has-pseudo": ["dist/browser-global.js", "LICENSE.md"],
};

// Newer words that have a near match among the older ones.
const olderWords = {
  postcssPlugin: "older-words",
  Once(root) {
    root.walkComments((comment) => void comment.remove());
    root.walkAtRules("supports", (rule) => void rule.remove());
    root.walkRules((rule) => {
      rule.selector = rule.selector.replaceAll(":focus-visible", ":focus");
      // dialog-polyfill draws the backdrop as an element. The real one, where there is one, keeps its rule.
      if (rule.selector.endsWith("::backdrop")) rule.cloneBefore({ selector: rule.selector.replace("::backdrop", " + .backdrop") });
    });
    root.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (["accent-color", "text-wrap"].includes(prop)) return void declaration.remove();
      if (/^(justify|align)-/.test(prop)) declaration.value = value.replace("safe ", "").replace(/^(start|end)$/, "flex-$1");
      if (value.includes("dvh")) declaration.value = value.replaceAll("dvh", "vh");
      if (prop === "content") declaration.value = value.replace(/ \/ ""$/, "");
      if (prop === "overflow-wrap") declaration.assign({ prop: "word-break", value: value === "anywhere" ? "break-word" : value });
    });
  },
};

const rewrite = (change) => ({
  postcssPlugin: "rewrite",
  Once: (root) => root.walkRules((rule) => void (rule.selector = change(rule.selector))),
});
// isPseudo leaves `A :is(B C)`, since `A B C` also wants B inside A. In our pages it is.
const unwrapIs = rewrite((selector) => selector.replace(/ :is\(((?:[^(),]|\([^()]*\))+)\)/g, " $1"));
// hasPseudo leaves a :not() inside a :not(), which Chromium 80 cannot parse, and a class that
// would make each rule outweigh what it did.
const tidyHas = rewrite((selector) => selector
  .replace(/:not\((\[csstools-has[^\]]+\])((?::not\([.#]?does-not-exist\))+)\)/g, ":not($1)$2")
  .replaceAll(".js-has-pseudo ", ""));

async function legacySheet(name) {
  let css = readFileSync(join(STATIC, `games/${name}.css`), "utf8");
  // One pass each: a selector with :has() is encoded for its polyfill, so it must be rewritten first.
  for (const plugin of [olderWords, logical(), isPseudo(), unwrapIs, selectorNot(), hasPseudo({ preserve: false }), tidyHas]) {
    const result = await postcss([plugin]).process(css, { from: undefined });
    if (result.warnings().length) throw new Error(`${name}.css: ${result.warnings().join("\n")}`);
    css = result.css;
  }
  return `/* Made from games/${name}.css by \`make static\`. Do not edit. */\n${css.trimStart()}`;
}

const files = new Map();
for (const name of SHEETS) files.set(`legacy/${name}.css`, await legacySheet(name));
for (const [library, paths] of Object.entries(LIBRARIES)) {
  for (const path of paths) {
    files.set(`vendor/${library}/${path.replace("dist/", "")}`, readFileSync(join(HERE, "node_modules", library, path), "utf8"));
  }
}

for (const [name, text] of files) {
  const path = join(STATIC, name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`games/static/${name} is out of date: run make static`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
