import type { Deal, League, VariantInfo } from "../../client/index.js";
import { hasOpened } from "../../engine/calendar.js";
import { absoluteUrl } from "../../widget/browser/page.js";
import {
  COLOURS,
  type Colours,
  SETTINGS,
  SWITCHES,
  TABLE_LANG,
  type TableOptions,
} from "../embed/options.js";
import { PALETTES, type PaletteName, STANDARD_DARK } from "../embed/palettes.js";
import { SNIPPET_NAMES, snippetsOf } from "../embed/snippets.js";
import { withQuery } from "../paths.js";
import type { Reader } from "../reader.js";
import type { Text } from "../text/formats.js";
import { today } from "./clock.js";
import { all, one } from "./dom.js";
import { offerLeagues } from "./leagues/builder.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** Keeps the form, the table, the snippets and the page's address in step. */
export function startBuilder(root: HTMLElement, reader: Reader): void {
  const { text } = reader;
  const form = one<HTMLFormElement>("form", root);
  const table = one("solitaire-table", root);
  const chosenLeague = offerLeagues(form, reader);
  /** The standard colours follow the theme, so they are never written into a snippet. */
  let isStandard = !COLOURS.some((name) => new URLSearchParams(location.search).has(name));

  const update = (): void => {
    if (isStandard) showColours(form, standardColours(form));
    checkDealField(form, text);
    checkLeagueFields(form, text, chosenLeague());
    const isValid = form.checkValidity();
    const options = readOptions(form, isStandard);
    if (isValid) dressTable(table, options);
    showSnippets(isValid ? options : null, chosenLeague());
    keepInAddress(options);
  };

  form.addEventListener("input", ({ target }) => {
    if ((target as HTMLInputElement).type === "color") isStandard = false;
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
  root.addEventListener("solitaire-ready", ({ detail: deal }) => {
    if (!form.checkValidity()) return;
    followTable(form, deal);
    update();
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
  number.max = String(library?.numbered ?? "");
  date.min = library?.firstDaily ?? "";

  for (const wrapper of all("[data-kind]", form)) {
    const input = one<HTMLInputElement>("input", wrapper);
    wrapper.hidden = input.disabled = wrapper.dataset.kind !== field(form, "kind").value;
    let remark = input.validationMessage;
    if (input === number && remark && library) remark = builder.numberRange(library.numbered);
    // A date to come is allowed, for a page that will be published then.
    if (input === date && !remark && !hasOpened(date.value, Date.now())) remark = builder.notOpenYet;
    one("output", wrapper).textContent = remark;
    input.ariaInvalid = String(!input.validity.valid);
  }
}

function checkLeagueFields(form: HTMLFormElement, { leagues: { builder } }: Text, league?: League): void {
  const shareUrl = field(form, "share-url");
  const address = shareUrl.value.trim();
  const isSound = address === "" || (/^https?:\/\//i.test(address) && absoluteUrl(address) !== null);
  shareUrl.setCustomValidity(isSound ? "" : builder.shareUrlProblem);
  shareUrl.ariaInvalid = String(!isSound);
  one('output[for="field-share-url"]').textContent = shareUrl.validationMessage;

  const isDaily = ["daily", "date"].includes(field(form, "kind").value);
  const counts = isDaily && league?.variants.some((variant) => variant === field(form, "variant").value);
  one('output[for="field-league"]').textContent = league && !counts ? builder.notCounted : "";
}

/** Puts a deal that was picked on the table into the form, unless the form describes it already. */
function followTable(form: HTMLFormElement, deal: Deal): void {
  const names = { date: deal.date, number: deal.number, seed: deal.seed };
  const fits: Record<string, boolean> = {
    daily: deal.date === today(),
    random: deal.date === null,
    date: deal.date === field(form, "date").value,
    number: deal.number === field(form, "number").valueAsNumber,
    seed: deal.seed === field(form, "seed").valueAsNumber,
  };
  field(form, "variant").value = deal.variant;
  if (fits[field(form, "kind").value]) return;
  const kind = (["date", "number"] as const).find((each) => names[each] !== null) ?? "seed";
  field(form, kind).value = String(names[kind]);
  field(form, "kind").value = fits.daily ? "daily" : kind;
}

/** Leaves out what the table does by default, to keep the snippets short. */
function readOptions(form: HTMLFormElement, isStandard: boolean): TableOptions {
  const value = (name: string): string => field(form, name).value.trim();
  const attributes: TableOptions["attributes"] = { variant: value("variant"), ...readDeal(form) };
  const colours: TableOptions["colours"] = {};
  for (const name of ["theme", "lang"]) if (value(name) !== "auto") attributes[name] = value(name);
  for (const name of ["league", "share-url"]) if (value(name)) attributes[name] = value(name);
  for (const name of SWITCHES) if (field(form, name).checked) attributes[name] = "";
  if (!isStandard) for (const name of COLOURS) colours[name] = value(name);
  return { attributes, colours };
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

function dressTable(table: HTMLElement, { attributes, colours }: TableOptions): void {
  for (const name of [...SETTINGS, ...SWITCHES]) {
    if (!(name in attributes)) table.removeAttribute(name);
    else if (table.getAttribute(name) !== attributes[name]) table.setAttribute(name, attributes[name]);
  }
  for (const name of COLOURS) table.style.setProperty(`--solitaire-${name}`, colours[name] ?? null);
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
function keepInAddress({ attributes: { lang, ...attributes }, colours }: TableOptions): void {
  const settings = { ...attributes, ...colours, [TABLE_LANG]: lang };
  const pathIn = (pageLang?: string): string => withQuery(location.pathname, { ...settings, lang: pageLang });
  history.replaceState(null, "", pathIn(new URLSearchParams(location.search).get("lang") ?? undefined));
  for (const link of all<HTMLAnchorElement>("a[hreflang]")) link.href = pathIn(link.hreflang);
}
