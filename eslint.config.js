import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "shared", "src/web/vendor", "bindings/npm/engine", ".venv"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      // Names and comments from files must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/site/workers/**"], languageOptions: { globals: globals.worker } },
  {
    files: ["tests/**", "bindings/npm/**", "*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
