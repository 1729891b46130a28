import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["client/web/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["client/web/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These hand functions to the page, which runs them with its own globals.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
];
