import { COLOURS, SETTINGS, SWITCHES, type TableOptions } from "../embed/options.js";
import { PALETTES, type PaletteName } from "../embed/palettes.js";
import { SNIPPET_NAMES, snippetsOf } from "../embed/snippets.js";
import { all, one } from "./page.js";

/** Keeps the table and the snippets in step with the form. */
export function startBuilder(root: HTMLElement): void {
  const form = one<HTMLFormElement>("form", root);
  const update = (): void => {
    if (!showDealField(form)) return;
    const options = readOptions(form);
    dressTable(one("solitaire-table"), options);
    showSnippets(options);
  };

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const button of all("[data-palette]", form)) {
    button.addEventListener("click", () => {
      const palette = PALETTES[button.dataset.palette as PaletteName];
      for (const name of COLOURS) field(form, name).value = palette[name];
      update();
    });
  }
  update();
}

const field = (form: HTMLFormElement, name: string): HTMLInputElement => one(`[name="${name}"]`, form);

/** Shows the input that the chosen kind of deal needs, and returns whether its value will do. */
function showDealField(form: HTMLFormElement): boolean {
  for (const wrapper of all("[data-kind]", form)) {
    const input = one<HTMLInputElement>("input", wrapper);
    wrapper.hidden = input.disabled = wrapper.dataset.kind !== field(form, "kind").value;
    one("output", wrapper).textContent = input.validationMessage;
  }
  return form.checkValidity();
}

/** Leaves out what the table does by default, to keep the snippets short. */
function readOptions(form: HTMLFormElement): TableOptions {
  const value = (name: string): string => field(form, name).value;
  const attributes: TableOptions["attributes"] = { variant: value("variant"), ...readDeal(form) };
  const colours: TableOptions["colours"] = {};
  for (const name of ["theme", "lang"]) if (value(name) !== "auto") attributes[name] = value(name);
  for (const name of SWITCHES) if (field(form, name).checked) attributes[name] = "";
  // All or none, because the standard colours change with the theme and would no longer be those in the form.
  const isStandard = COLOURS.every((name) => value(name) === PALETTES.standard[name]);
  if (!isStandard) for (const name of COLOURS) colours[name] = value(name);
  return { attributes, colours };
}

function readDeal(form: HTMLFormElement): TableOptions["attributes"] {
  const kind = field(form, "kind").value;
  if (kind === "daily") return {};
  if (kind === "random") return { deal: kind };
  const { value, valueAsNumber } = field(form, kind);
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

function showSnippets(options: TableOptions): void {
  const snippets = snippetsOf(location.origin, options);
  for (const name of SNIPPET_NAMES) {
    const code = one(`#${name}-snippet`);
    code.textContent = snippets[name];
    code.parentElement?.toggleAttribute("hidden", snippets[name] === "");
  }
}
