import type { FC } from "hono/jsx";
import type { League, VariantInfo } from "../../client/index.js";
import { MAX_SEED, type Variant } from "../../engine/index.js";
import { utcToday } from "../dates.js";
import { LANGUAGES, TEXTS, type Text } from "../text/index.js";
import { COLOURS, kindOfDeal, PICTURES, SWITCHES, type TableOptions } from "./options.js";
import { PALETTES, type PaletteName } from "./palettes.js";

type Fields = FC<{ text: Text; options: TableOptions }>;

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((lang) => [lang, TEXTS[lang].languageName]));

interface FormProps {
  text: Text;
  options: TableOptions;
  /** Those that are offered. */
  variants: Variant[];
  libraries: VariantInfo[];
  /** The league that the page's address names, if any. The page's script adds the visitor's own. */
  leagues: League[];
}

/** The embed builder's settings. The page's script reads them back into {@link TableOptions}. */
export const BuilderForm: FC<FormProps> = ({ text, options, variants, libraries, leagues }) => {
  const { builder } = text;
  const { variant, theme, lang } = options.attributes;
  return (
    <form
      class="panel settings"
      aria-label={builder.settings}
      autocomplete="off"
      data-libraries={JSON.stringify(libraries)}
      data-leagues={JSON.stringify(leagues)}
    >
      <Choice
        label={text.frame.game}
        name="variant"
        choices={Object.fromEntries(variants.map((each) => [each, text.variants[each]]))}
        chosen={variant}
      />
      <DealFields text={text} options={options} />
      <VariantFields text={text} options={options} variants={variants} />
      <Choice label={builder.theme} name="theme" choices={builder.themes} chosen={theme} />
      <Choice
        label={builder.language}
        name="lang"
        choices={{ auto: builder.automatic, ...LANGUAGE_NAMES }}
        chosen={lang}
      />
      <ColourFields text={text} options={options} />
      {PICTURES.map((name) => (
        <Address label={builder.pictures[name]} name={name} value={options.pictures[name]} />
      ))}
      <fieldset>
        <legend>{builder.options}</legend>
        {SWITCHES.map((name) => (
          <label class="switch">
            <input type="checkbox" name={name} checked={name in options.attributes} />{" "}
            {builder.switches[name]}
          </label>
        ))}
      </fieldset>
      <LeagueFields text={text} options={options} leagues={leagues} />
    </form>
  );
};

const Choice: FC<{ label: string; name: string; choices: Record<string, string>; chosen?: string }> = ({
  label,
  name,
  choices,
  chosen,
}) => (
  <div class="field">
    <label for={`field-${name}`}>{label}</label>
    <select id={`field-${name}`} name={name}>
      {Object.entries(choices).map(([value, title]) => (
        <option value={value} selected={value === chosen}>
          {title}
        </option>
      ))}
    </select>
  </div>
);

const DealFields: Fields = ({ text: { builder }, options: { attributes } }) => {
  const kind = kindOfDeal(attributes);
  const inputs = {
    date: { type: "date", value: kind === "date" ? attributes.deal : utcToday() },
    number: { type: "number", min: 1, value: kind === "number" ? attributes.deal : 1 },
    seed: { type: "number", min: 0, max: MAX_SEED, value: attributes.seed ?? 1 },
  };
  return (
    <>
      <Choice label={builder.deal} name="kind" choices={builder.deals} chosen={kind} />
      {(["date", "number", "seed"] as const).map((name) => (
        <div class="field" data-kind={name} hidden={name !== kind}>
          <label for={`field-${name}`}>{builder.values[name]}</label>
          <input id={`field-${name}`} name={name} required {...inputs[name]} />
          <output class="complaint" for={`field-${name}`} />
        </div>
      ))}
    </>
  );
};

const VariantFields: FC<Pick<FormProps, "text" | "options" | "variants">> = ({ text, options, variants }) => {
  const chosen = options.attributes.variants?.split(/[\s,]+/);
  return (
    <details class="field" open={chosen !== undefined}>
      <summary>{text.builder.variants}</summary>
      {variants.map((variant) => (
        <label class="switch">
          <input
            type="checkbox"
            name="variants"
            value={variant}
            checked={chosen?.includes(variant) ?? true}
          />{" "}
          {text.variants[variant]}
        </label>
      ))}
    </details>
  );
};

const Address: FC<{ label: string; name: string; value?: string }> = ({ label, name, value = "" }) => (
  <div class="field">
    <label for={`field-${name}`}>{label}</label>
    <input
      id={`field-${name}`}
      name={name}
      type="text"
      inputmode="url"
      placeholder="https://"
      value={value}
    />
    <output class="complaint" for={`field-${name}`} />
  </div>
);

const LeagueFields: FC<Pick<FormProps, "text" | "options" | "leagues">> = ({
  text,
  options: { attributes },
  leagues,
}) => {
  const words = text.leagues.builder;
  return (
    <>
      <div class="field">
        <label for="field-league">{words.league}</label>
        <select id="field-league" name="league">
          <option value="">{words.none}</option>
          {leagues.map(({ id, name }) => (
            <option value={id} selected>
              {name}
            </option>
          ))}
        </select>
        <output class="complaint" for="field-league" />
        <a href="#make-league">{text.leagues.make.title}</a>
      </div>
      <Address label={text.builder.loginUrl} name="login-url" value={attributes["login-url"]} />
      <Address label={words.shareUrl} name="share-url" value={attributes["share-url"]} />
    </>
  );
};

const ColourFields: Fields = ({ text: { builder }, options }) => (
  <fieldset>
    <legend>{builder.colours}</legend>
    <div class="palettes">
      {Object.entries(PALETTES).map(([name, { felt, back, accent }]) => (
        <button type="button" data-palette={name} title={builder.palettes[name as PaletteName]}>
          <svg viewBox="0 0 44 44" aria-hidden="true">
            <rect width="44" height="44" fill={felt} />
            <rect x="11" y="9" width="18" height="25" rx="3" fill={back} stroke="#fff" stroke-width="1.5" />
            <circle cx="31" cy="31" r="5" fill={accent} />
          </svg>
        </button>
      ))}
    </div>
    <div class="colours">
      {COLOURS.map((name) => (
        <label>
          <input type="color" name={name} value={options.colours[name] ?? PALETTES.standard[name]} />
          {builder.parts[name]}
        </label>
      ))}
    </div>
  </fieldset>
);
