import type { FC } from "hono/jsx";
import type { League, VariantInfo } from "../../client/index.js";
import { MAX_SEED } from "../../engine/index.js";
import { utcToday } from "../dates.js";
import { LANGUAGES, TEXTS, type Text } from "../text/index.js";
import { COLOURS, SWITCHES, type TableOptions } from "./options.js";
import { PALETTES, type PaletteName } from "./palettes.js";

type Fields = FC<{ text: Text; options: TableOptions }>;

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((lang) => [lang, TEXTS[lang].languageName]));

interface FormProps {
  text: Text;
  options: TableOptions;
  libraries: VariantInfo[];
  /** The league that the page's address names, if any. The page's script adds the visitor's own. */
  leagues: League[];
}

/** The embed builder's settings. The page's script reads them back into {@link TableOptions}. */
export const BuilderForm: FC<FormProps> = ({ text, options, libraries, leagues }) => {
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
      <Choice label={text.frame.game} name="variant" choices={text.variants} chosen={variant} />
      <DealFields text={text} options={options} />
      <LeagueFields text={text} options={options} leagues={leagues} />
      <Choice label={builder.theme} name="theme" choices={builder.themes} chosen={theme} />
      <Choice
        label={builder.language}
        name="lang"
        choices={{ auto: builder.automatic, ...LANGUAGE_NAMES }}
        chosen={lang}
      />
      <ColourFields text={text} options={options} />
      <fieldset>
        <legend>{builder.options}</legend>
        {SWITCHES.map((name) => (
          <label class="switch">
            <input type="checkbox" name={name} checked={name in options.attributes} />{" "}
            {builder.switches[name]}
          </label>
        ))}
      </fieldset>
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

function kindOfDeal({ deal = "daily", seed }: TableOptions["attributes"]): string {
  if (seed) return "seed";
  if (/^\d/.test(deal)) return deal.includes("-") ? "date" : "number";
  return deal;
}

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

const LeagueFields: FC<Omit<FormProps, "libraries">> = ({ text, options: { attributes }, leagues }) => {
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
      <div class="field">
        <label for="field-share-url">{words.shareUrl}</label>
        <input
          id="field-share-url"
          name="share-url"
          type="text"
          inputmode="url"
          placeholder="https://"
          value={attributes["share-url"] ?? ""}
        />
        <output class="complaint" for="field-share-url" />
      </div>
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
