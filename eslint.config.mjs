import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      ".venv/",
      "perudo_edu/widgets/static/vendor/",
      // These scripts are older than this check.
      "perudo_edu/app/share/voila/templates/perudo/host.js",
      "perudo_edu/app/site/node/rehearse.mjs",
      "perudo_edu/app/site/static/wasm-type.js",
      "perudo_edu/widgets/static/js/{10-storage,20-morph,30-charts,40-input,50-page}.js",
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These are joined in one scope. Each names what it takes and gives: /* global */, /* exported */.
  { files: ["perudo_edu/widgets/static/{js/*,starting}.js"], languageOptions: { sourceType: "script" } },
];
