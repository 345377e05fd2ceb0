// CommonJS, as that finds its packages through NODE_PATH, and so needs nothing installed in the checkout.

const { readFileSync } = require("node:fs");
const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: readFileSync(`${__dirname}/unchecked-scripts.txt`, "utf8").trim().split("\n") },
  configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/**", "tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { ignores: ["templates/**"], languageOptions: { globals: globals.node } },
];
