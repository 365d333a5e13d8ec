// Fails if a script or stylesheet that a table page loads uses what iOS 14 or Chromium 80 lacks.
// Usage: node lint.mjs FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = ["ios_saf 14.0-14.4", "chrome 80"];
const OLDEST = { safari_ios: 14, chrome_android: 80 };

// Supplied by games/polyfills.js.
const POLYFILLED = ["submitter", "show", "showModal", "backdrop", "flexbox-gap"];
// A library's own names, and what it tests for before use.
const IN_LIBRARIES = {
  "htmx-2": ["config", "errors", "isError", "moveBefore", "parseHTMLUnsafe", "startViewTransition"],
  NoSleep: ["navigator.wakeLock"],
};
// Finishing touches, or used beside a prefixed twin. A browser that ignores them loses nothing.
const HARMLESS_CSS = [
  "css-marker-pseudo", "marker", "css-resize", "resize", "css3-cursors-newer", "cursor",
  "appearance", "user-select", "scroll-margin-top", "text-underline-offset",
];

const added = (entry, browser) => [entry.__compat.support[browser] ?? []].flat()
  .filter((support) => !support.flags && !support.prefix && !support.alternative_name)
  .map((support) => parseFloat(String(support.version_added).replace("≤", "")))
  .filter(Boolean);
const isSupported = (entry) => Object.entries(OLDEST).every(([browser, oldest]) => Math.min(...added(entry, browser)) <= oldest);
const children = (entry) => Object.entries(entry).filter(([name]) => name !== "__compat");

// eslint-plugin-compat sees only globals and their members, so it misses `event.submitter` and
// `list.at()`. These are the names that the old browsers have on no element, event or built-in.
function newMembers() {
  const common = /^(Node|Document|Window|EventTarget|FormData|URL\w*|SpeechSynthesis\w*|(HTML\w*)?Element|(Submit|Mouse|Pointer|Input|Keyboard)?Event)$/;
  const members = (types) => types.flatMap(([, type]) => children(type)).filter(([, member]) => member.__compat);
  const builtins = children(data.javascript.builtins).filter(([name]) => name !== "Temporal");
  const names = (found) => found.map(([name]) => name.replace(/_static$/, ""));
  const old = new Set(names(members([...children(data.api), ...builtins]).filter(([, member]) => isSupported(member))));
  const used = names(members([...children(data.api).filter(([name]) => common.test(name)), ...builtins]));
  return [...new Set(used)].filter((name) => !old.has(name));
}
const NEW_MEMBERS = newMembers();

function lintScript(path, text) {
  const allowed = [...POLYFILLED, ...(IN_LIBRARIES[basename(path).split(".")[0]] ?? [])];
  const refused = NEW_MEMBERS.filter((name) => !allowed.includes(name));
  const messages = new Linter().verify(text, {
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    linterOptions: { noInlineConfig: true },
    plugins: { compat },
    settings: { browsers: BROWSERS, lintAllEsApis: true, polyfills: allowed },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...refused.map((property) => ({ property, message: "It is too new." }))],
      "no-restricted-syntax": ["error", { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Lookbehind is too new." }],
    },
  });
  return messages.filter(({ severity }) => severity === 2).map(({ line, message }) => `${line}: ${message}`);
}

// The :has() polyfill gives the browser what is encoded in an attribute's name.
const decodeHas = (code) => String.fromCharCode(...code.split("-").map((digits) => parseInt(digits, 36)));

async function lintSheet(text) {
  const faults = [];
  const ignored = [...POLYFILLED, ...HARMLESS_CSS];
  const onFeatureUsage = ({ usage, featureData }) => {
    if (featureData.missing) faults.push(`${usage.source.start.line}: ${featureData.title} is not in ${featureData.missing}`);
  };
  // doiuse takes :not([a="b"]) for a list, so that check is ours, below.
  const check = doiuse({ browsers: BROWSERS, ignore: [...ignored, "css-not-sel-list"], onFeatureUsage });
  const { root } = await postcss([check]).process(text, { from: undefined });

  // doiuse misses some, such as :is() and `inset`, so each property, keyword and pseudo-class is looked up too.
  function lookUp(node, name, entry) {
    if (entry?.__compat && !isSupported(entry)) faults.push(`${node.source.start.line}: ${name} is too new`);
  }
  const matters = (name) => !name.startsWith("-") && !ignored.includes(name);
  root.walkDecls((node) => {
    if (!matters(node.prop)) return;
    lookUp(node, node.prop, data.css.properties[node.prop]);
    lookUp(node, `${node.prop}: ${node.value}`, data.css.properties[node.prop]?.[node.value]);
  });
  root.walkRules((node) => {
    const selector = node.selector.replace(/\[csstools-has-([^\]]+)\]/g, (_, code) => `[] ${decodeHas(code)}`.replaceAll(":has(", "("));
    for (const [pseudo, name] of selector.matchAll(/::?([a-z-]+)/g)) {
      if (matters(name)) lookUp(node, pseudo, data.css.selectors[name]);
    }
    if (/:not\((?!\[\])[^()]*[ ,>+~]/.test(selector)) faults.push(`${node.source.start.line}: a list or combinator in :not() is too new`);
  });
  return faults;
}

for (const path of process.argv.slice(2)) {
  const text = readFileSync(path, "utf8");
  for (const fault of path.endsWith(".css") ? await lintSheet(text) : lintScript(path, text)) {
    console.error(`${path}:${fault}`);
    process.exitCode = 1;
  }
}
