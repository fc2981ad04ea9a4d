import type { League, VariantInfo } from "../../client/index.js";
import { hasOpened } from "../../engine/calendar.js";
import { MAX_SEED, RULES } from "../../engine/index.js";
import {
  COLOURS,
  type Colours,
  kindOfDeal,
  PICTURES,
  pictureUrl,
  SETTINGS,
  SWITCHES,
  stylesOf,
  TABLE_LANG,
  type TableOptions,
} from "../embed/options.js";
import { PALETTES, type PaletteName, STANDARD_DARK } from "../embed/palettes.js";
import { SNIPPET_NAMES, snippetsOf } from "../embed/snippets.js";
import { parseUrl, withQuery } from "../paths.js";
import type { Reader } from "../reader.js";
import type { Text } from "../text/formats.js";
import { setAddress } from "./address.js";
import { isNamed, type Naming, namingOf } from "./choosing.js";
import { all, one } from "./dom.js";
import { offerLeagues } from "./leagues/builder.js";

/** The attributes that take the address of a page. */
const LINKS = ["login-url", "share-url"];

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Keeps the form, the table, the snippets and the page's address in step. */
export function startBuilder(root: HTMLElement, reader: Reader): void {
  const { text } = reader;
  const form = one<HTMLFormElement>("form", root);
  const table = one("solitaire-table", root);
  const chosenLeague = offerLeagues(form, reader);
  /** The standard colours follow the theme, so they are never written into a snippet. */
  let isStandard = !COLOURS.some((name) => new URLSearchParams(location.search).has(name));
  /** Until the host chooses, the boxes show what the table offers by itself. */
  let choosesVariants = new URLSearchParams(location.search).has("variants");

  const update = (): void => {
    if (isStandard) showColours(form, standardColours(form));
    checkDealField(form, text);
    checkVariants(form, choosesVariants, chosenLeague());
    checkAddresses(form, text);
    checkLeague(form, text, chosenLeague());
    const isValid = form.checkValidity();
    const options = readOptions(form, isStandard, chosenLeague());
    if (isValid) dressTable(table, options);
    showSnippets(isValid ? options : null, chosenLeague());
    keepInAddress(options);
  };

  form.addEventListener("input", ({ target }) => {
    const { type, name } = target as HTMLInputElement;
    if (type === "color") isStandard = false;
    if (name === "variants") choosesVariants = true;
    update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // Not every browser opens it for a link that leads into it.
  one('[href="#make-league"]', form).addEventListener("click", () => {
    one<HTMLDetailsElement>("#league-maker").open = true;
  });
  for (const button of all("[data-palette]", form)) {
    button.addEventListener("click", () => {
      isStandard = button.dataset.palette === "standard";
      showColours(form, PALETTES[button.dataset.palette as PaletteName]);
      update();
    });
  }
  // The form alone decides what the table shows, so a deal that is picked there goes by way of the form.
  table.addEventListener("solitaire-choose", (event) => {
    const naming = namingOf(event.detail);
    const changesAttributes = !isNamed(table, naming);
    fillDeal(form, naming);
    update();
    if (changesAttributes && form.checkValidity()) event.preventDefault();
  });
  prefersDark.addEventListener("change", update);
  update();
}

const field = (form: HTMLFormElement, name: string): HTMLInputElement => one(`[name="${name}"]`, form);

function standardColours(form: HTMLFormElement): Colours {
  const theme = field(form, "theme").value;
  return theme === "dark" || (theme === "auto" && prefersDark.matches) ? STANDARD_DARK : PALETTES.standard;
}

function showColours(form: HTMLFormElement, colours: Colours): void {
  for (const name of COLOURS) field(form, name).value = colours[name];
}

/** Shows the input that the chosen kind of deal needs, and says what is wrong with its value. */
function checkDealField(form: HTMLFormElement, { builder }: Text): void {
  const libraries: VariantInfo[] = JSON.parse(form.dataset.libraries as string);
  const library = libraries.find(({ variant }) => variant === field(form, "variant").value);
  const [number, date] = [field(form, "number"), field(form, "date")];
  const last = library && RULES[library.variant].classicDeals ? MAX_SEED : library?.numbered;
  number.max = String(last ?? "");
  date.min = library?.firstDaily ?? "";

  for (const wrapper of all("[data-kind]", form)) {
    const input = one<HTMLInputElement>("input", wrapper);
    wrapper.hidden = input.disabled = wrapper.dataset.kind !== field(form, "kind").value;
    let remark = input.validationMessage;
    if (input === number && remark && last) remark = builder.numberRange(last);
    // A date to come is allowed, for a page that will be published then.
    if (input === date && !remark && !hasOpened(date.value, Date.now())) remark = builder.notOpenYet;
    one("output", wrapper).textContent = remark;
    input.ariaInvalid = String(!input.validity.valid);
  }
}

const variantBoxes = (form: HTMLFormElement): HTMLInputElement[] => all('[name="variants"]', form);

/** Whether a table without `variants` offers a box's variant. */
const isOffered = ({ value }: HTMLInputElement, league?: League): boolean =>
  league?.variants.some((variant) => variant === value) ?? true;

/** The table's own variant is always among those that it offers. */
function checkVariants(form: HTMLFormElement, areChosen: boolean, league?: League): void {
  for (const box of variantBoxes(form)) {
    box.disabled = box.value === field(form, "variant").value;
    box.checked = box.disabled || (areChosen ? box.checked : isOffered(box, league));
  }
}

function checkAddresses(form: HTMLFormElement, { builder }: Text): void {
  for (const name of [...LINKS, ...PICTURES]) {
    const input = field(form, name);
    const address = input.value.trim();
    const isWhole = LINKS.includes(name)
      ? /^https?:\/\//i.test(address) && parseUrl(address)
      : pictureUrl(address);
    input.setCustomValidity(address === "" || isWhole ? "" : builder.addressProblem);
    input.ariaInvalid = String(!input.validity.valid);
    one(`output[for="${input.id}"]`).textContent = input.validationMessage;
  }
}

function checkLeague(form: HTMLFormElement, { leagues: { builder } }: Text, league?: League): void {
  const isDaily = ["daily", "date"].includes(field(form, "kind").value);
  const counts = isDaily && league?.variants.some((variant) => variant === field(form, "variant").value);
  one('output[for="field-league"]').textContent = league && !counts ? builder.notCounted : "";
}

function fillDeal(form: HTMLFormElement, { variant, deal, seed }: Naming): void {
  const kind = kindOfDeal({ deal, seed });
  field(form, "variant").value = variant;
  field(form, "kind").value = kind;
  if (kind !== "daily" && kind !== "random") field(form, kind).value = seed ?? deal ?? "";
}

/** Leaves out what the table does by default, to keep the snippets short. */
function readOptions(form: HTMLFormElement, isStandard: boolean, league?: League): TableOptions {
  const value = (name: string): string => field(form, name).value.trim();
  const attributes: TableOptions["attributes"] = { variant: value("variant"), ...readDeal(form) };
  const colours: TableOptions["colours"] = {};
  for (const name of ["theme", "lang"]) if (value(name) !== "auto") attributes[name] = value(name);
  for (const name of ["league", ...LINKS]) if (value(name)) attributes[name] = value(name);
  for (const name of SWITCHES) if (field(form, name).checked) attributes[name] = "";
  if (!isStandard) for (const name of COLOURS) colours[name] = value(name);
  const [boxes, ticked] = [variantBoxes(form), variantBoxes(form).filter(({ checked }) => checked)];
  const isUsual = boxes.every((box) => box.disabled || box.checked === isOffered(box, league));
  if (!isUsual) attributes.variants = ticked.map((box) => box.value).join(" ");
  const pictures: TableOptions["pictures"] = {};
  for (const name of PICTURES) {
    const url = pictureUrl(value(name));
    if (url) pictures[name] = url;
  }
  return { attributes, colours, pictures };
}

function readDeal(form: HTMLFormElement): TableOptions["attributes"] {
  const kind = field(form, "kind").value;
  if (kind === "daily") return {};
  if (kind === "random") return { deal: kind };
  const { value, valueAsNumber } = field(form, kind);
  if (value === "") return {};
  if (kind === "date") return { deal: value };
  return { [kind === "seed" ? "seed" : "deal"]: String(valueAsNumber) };
}

function dressTable(table: HTMLElement, options: TableOptions): void {
  const { attributes } = options;
  for (const name of [...SETTINGS, ...SWITCHES]) {
    if (!(name in attributes)) table.removeAttribute(name);
    else if (table.getAttribute(name) !== attributes[name]) table.setAttribute(name, attributes[name]);
  }
  table.style.cssText = "";
  for (const [name, value] of stylesOf(options)) table.style.setProperty(name, value);
}

/** With no options there is nothing to copy. */
function showSnippets(options: TableOptions | null, league?: League): void {
  const snippets = options && snippetsOf(location.origin, options, league?.signed);
  one("#incomplete").hidden = snippets !== null;
  for (const name of SNIPPET_NAMES) {
    const code = one(`#${name}-snippet`);
    code.textContent = snippets?.[name] ?? "";
    code.parentElement?.toggleAttribute("hidden", code.textContent === "");
  }
}

/** So that a reload, a bookmark or another language brings the same settings. */
function keepInAddress({ attributes: { lang, ...attributes }, colours, pictures }: TableOptions): void {
  const pageLang = new URLSearchParams(location.search).get("lang") ?? undefined;
  setAddress(
    withQuery(location.pathname, {
      ...attributes,
      ...colours,
      ...pictures,
      [TABLE_LANG]: lang,
      lang: pageLang,
    }),
  );
}
