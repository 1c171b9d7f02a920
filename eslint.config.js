import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["www/{address,boot,files,poster,start,theme,words}.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["www/parts.js"], languageOptions: { globals: globals.browser } },
  { files: ["www/sw.js", "www/worker.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and hand functions to the page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
