// Paths are from the top of the source tree, where scripts/test-page runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["referee/report/web/page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // What a bot wrote must never be parsed as markup.
      "no-restricted-properties": ["error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property }))],
    },
  },
  { files: ["tests/page/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["bots/**/*.js"], languageOptions: { globals: globals.node } },
];
