import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { LeagueWithKey } from "../../../client/index.js";
import { VARIANTS } from "../../../engine/index.js";
import { timeLimit } from "../../../widget/device/network.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import { visitor } from "../device.js";
import { askAgain, playerClient } from "../live.js";
import { Outcome, onFields, Status, Switch } from "./controls.js";
import { useAction, useTakesNewLeagues } from "./requests.js";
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
  const takesNewLeagues = useTakesNewLeagues();

  async function make(fields: FormData): Promise<string> {
    const variants = VARIANTS.filter((variant) => fields.getAll("variants").includes(variant));
    if (variants.length === 0) return words.noGame;
    if (!visitor.secret) return text.leagues.refusals["win-needed"];
    const wanted = { name: String(fields.get("name")), variants, signed: fields.has("signed") };
    const client = playerClient();
    // Even a failure may have made the league, if only the answer was lost.
    const league = await client.createLeague(wanted, timeLimit()).finally(askAgain);
    // If this fails, the league's page offers it again, and says why.
    if (!isForHost) await client.joinLeague(league.id, timeLimit()).then(askAgain, () => {});
    setMade(league);
    onMade?.(league);
    return "";
  }

  if (made) return <Made reader={reader} league={made} isForHost={isForHost} />;
  if (!takesNewLeagues) return <p>{text.leagues.refusals["leagues-off"]}</p>;
  return (
    <form class="league-form" onSubmit={onFields((fields) => action.run(() => make(fields)))}>
      <label class="labelled">
        {words.name}
        <input type="text" name="name" required autocomplete="off" dir="auto" />
      </label>
      <fieldset>
        <legend>{words.games}</legend>
        {VARIANTS.map((variant) => (
          <Switch name="variants" value={variant} checked>
            {text.variants[variant]}
          </Switch>
        ))}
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
