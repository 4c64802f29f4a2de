import js from "@eslint/js";
import typescript from "typescript-eslint";

// tsc knows the browser's globals, and finds a name that is none of them.
export default [js.configs.recommended, ...typescript.configs.strict, { rules: { "no-undef": "off" } }];
