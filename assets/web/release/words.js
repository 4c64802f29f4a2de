// The page's own sentences in the user's language. They are needed before the program has come, or without it.

/**
 * Each language's code, with its translations by their English. scripts/make_site.py fills it from the catalogues.
 * @type {Record<string, Record<string, string>>}
 */
const TABLES = {};

const ENGLISH = "en";
const SETTINGS = "space-elevator/settings.toml";

/** The language that the page gave this worker, which cannot read the settings. @type {string | undefined} */
let given;

/** @param {string} code */
export function speak(code) {
  given = code;
}

function storedTag() {
  try {
    return localStorage.getItem(SETTINGS)?.match(/^\s*language\s*=\s*["'](.*?)["']/im)?.[1] ?? "";
  } catch {
    // Storage is blocked, or this is a worker.
    return "";
  }
}

/** The code that a tag such as `es-MX` comes under, as `Language::code_of` finds it. @param {string} tag */
function codeOf(tag) {
  const dashed = `${tag.trim().toLowerCase().replace(/[_.@]/g, "-")}-`;
  const codes = [ENGLISH, ...Object.keys(TABLES)].filter((code) => dashed.startsWith(`${code.toLowerCase()}-`));
  return codes.sort((a, b) => b.length - a.length).at(0);
}

/** The settings come first, then the browser. */
export function spoken() {
  return given ?? [storedTag(), ...navigator.languages].map(codeOf).find(Boolean) ?? ENGLISH;
}

/**
 * What the table lacks stays in English.
 * @param {string} english in double quotes, so that scripts/words.py finds it
 * @param {Record<string, unknown>} values for the names in braces
 */
export function tr(english, values = {}) {
  const text = TABLES[spoken()]?.[english] ?? english;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}
