/** Every string, list entry and function in `texts`, by a path such as `site.frame.skip`. */
export function flatten(texts, path = []) {
  if (typeof texts !== "object") return { [path.join(".")]: texts };
  return Object.assign({}, ...Object.entries(texts).map(([key, text]) => flatten(text, [...path, key])));
}

/** The functions that take a list. */
const LISTS = /\.(buttons|moveDoes|planDoes)$/;

/** Values that a function's text can show. A number serves wherever a string is expected. */
export function valuesFor(path, text) {
  if (LISTS.test(path)) return [["⟨a⟩", "⟨b⟩"]];
  return path === "board.card" ? [12, 1] : [71, 72, 73].slice(0, text.length);
}

export const say = (path, text) => (typeof text === "function" ? text(...valuesFor(path, text)) : text);

/** All that a language says, as strings. */
export const sayAll = (texts) =>
  Object.fromEntries(Object.entries(flatten(texts)).map(([path, text]) => [path, say(path, text)]));

export const load = async (code) => ({ ...(await import(`../../locales/${code}.ts`)) });
