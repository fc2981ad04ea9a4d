import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { LeagueWithKey, Variant } from "../../../client/index.js";
import { VARIANTS } from "../../../engine/index.js";
import { newSecret } from "../../../widget/device/secrets.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { visitor } from "../device.js";
import { askAgain } from "../live.js";
import { Outcome, onFields, Status, Switch } from "./controls.js";
import { GameRows } from "./games.js";
import { clientAs, useAction, useAnswer } from "./requests.js";
import { NewKey, OwnerSecret } from "./secrets.js";

interface Props {
  reader: Reader;
  /** A host's league may be signed, and its owner is not made a member. */
  isForHost?: boolean;
  onMade?(league: LeagueWithKey): void;
}

/** The form that makes a league, and then what its owner must know. */
export const MakeLeague: FC<Props> = ({ reader, isForHost, onMade }) => {
  const { text } = reader;
  const words = text.leagues.make;
  const action = useAction(text);
  const [made, setMade] = useState<LeagueWithKey | null>(null);
  const { value: settings } = useAnswer(() => clientAs(null).settings(), []);
  const { value: offered } = useAnswer(() => clientAs(null).variants({ variants: "all" }), []);
  // If only an answer is lost, the server knows the next attempt by this, and makes no second league.
  const [requestId] = useState(newSecret);

  async function make(fields: FormData): Promise<string> {
    const variants = fields.getAll("variants") as Variant[];
    if (variants.length === 0) return words.noGame;
    const wanted = { name: String(fields.get("name")), variants, signed: fields.has("signed"), requestId };
    const client = clientAs(visitor.makeSecret());
    const league = await client.createLeague(wanted).finally(askAgain);
    // If this fails, the league's page offers it again, and says why.
    if (!isForHost) await client.joinLeague(league.id).then(askAgain, () => {});
    setMade(league);
    onMade?.(league);
    return "";
  }

  if (made) return <Made reader={reader} league={made} isForHost={isForHost} />;
  if (settings?.newLeagues === false) return <p>{text.leagues.refusals["leagues-off"]}</p>;
  return (
    <form class="league-form" onSubmit={onFields((fields) => action.run(() => make(fields)))}>
      <label class="labelled">
        {words.name}
        <input type="text" name="name" required autocomplete="off" dir="auto" />
      </label>
      <fieldset>
        <legend>{words.games}</legend>
        <GameRows
          text={text}
          variants={offered?.variants.map(({ variant }) => variant) ?? VARIANTS}
          control={(variant, label) => (
            <Switch key={variant} name="variants" value={variant} aria-label={text.variants[variant]} checked>
              {label}
            </Switch>
          )}
        />
      </fieldset>
      {isForHost && (
        <div>
          <Switch name="signed">{words.signed}</Switch>
          <p class="quiet small">{words.signedNote}</p>
        </div>
      )}
      <div>
        <button type="submit" class="button primary">
          {words.submit}
        </button>
        <Status of={action} />
      </div>
    </form>
  );
};

const Made: FC<{ reader: Reader; league: LeagueWithKey; isForHost?: boolean }> = ({
  reader: { text, link },
  league,
  isForHost,
}) => (
  <div class="league-form">
    <Outcome>{text.leagues.make.made(league.name)}</Outcome>
    {league.key && <NewKey text={text} value={league.key} />}
    <OwnerSecret text={text} secret={visitor.secret ?? ""} />
    <p>
      {isForHost ? (
        // In another tab, since leaving this page would lose the key.
        <a href={link(paths.leagueOwner(league.id))} target="_blank" rel="noreferrer">
          {text.leagues.league.manage}
        </a>
      ) : (
        <a class="button primary" href={link(paths.league(league.id))}>
          {text.leagues.make.open}
        </a>
      )}
    </p>
  </div>
);
