// @ts-check

import js from "@eslint/js";
import globals from "globals";

// A test has code for Node and code for the page in one file.
export default [js.configs.recommended, { languageOptions: { globals: { ...globals.browser, ...globals.node } } }];
