import type { FC } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import type { League } from "../../../../client/index.js";
import { timeLimit } from "../../../../widget/device/network.js";
import { isSecret } from "../../../../widget/device/secrets.js";
import { paths } from "../../../paths.js";
import type { Text } from "../../../text/formats.js";
import { one } from "../../dom.js";
import { Failure, Outcome, onFields, Status } from "../controls.js";
import { useMembers } from "../members.js";
import type { PageProps } from "../page-props.js";
import { clientAs, isRefusal, useAction, useAnswer } from "../requests.js";
import { OwnerSecret } from "../secrets.js";
import { Deletion, HandOn, NewOwnerSecret } from "./endings.js";
import { Export } from "./export.js";
import type { Ending } from "./owned.js";
import { Key, Removals, Settings } from "./settings.js";

/** An owner who made the league in a table on another site, or was handed it, has a secret that this device lacks. */
export const OwnerPage: FC<PageProps> = (page) => {
  const { id, news } = page;
  const { text, link } = page.reader;
  const [entered, setEntered] = useState<string | null>(null);
  const [ending, setEnding] = useState<Ending | null>(null);
  const secret = entered ?? page.secret;
  const { value: league, error } = useAnswer(() => clientAs(secret).league(id, timeLimit()), [secret, news]);
  useEffect(() => {
    if (league) one("#league-name").textContent = league.name;
  }, [league?.name]);

  if (ending) {
    return (
      <div class="league-form">
        <Outcome>{ending.message}</Outcome>
        {ending.secret && <NewOwnerSecret text={text} secret={ending.secret} />}
        <a href={link(paths.leagues)}>{text.leagues.mine.title}</a>
      </div>
    );
  }
  const isThere = league && !isRefusal(error, "unknown-league");
  return (
    <div>
      {error ? <Failure text={text} error={error} /> : null}
      {isThere && league.owned && secret && (
        <Sections {...page} secret={secret} league={league} onEnd={setEnding} />
      )}
      {isThere && !league.owned && <SecretForm text={text} id={id} onEntered={setEntered} />}
    </div>
  );
};

const Sections: FC<PageProps & { secret: string; league: League; onEnd(ending: Ending): void }> = ({
  reader: { text, link },
  secret,
  news,
  league,
  onEnd,
}) => {
  const owned = { text, league, client: clientAs(secret) };
  const members = useMembers(league, secret, news);
  return (
    <div>
      <p class="actions">
        <a class="button" href={link(paths.league(league.id))}>
          {text.leagues.owner.back}
        </a>
        <a class="button" href={link(paths.builder, { league: league.id })}>
          {text.leagues.owner.embed}
        </a>
      </p>
      <div class="columns">
        <div class="stack">
          <div class="panel">
            <OwnerSecret text={text} secret={secret} />
          </div>
          <Settings {...owned} />
          <Removals {...owned} members={members} />
        </div>
        <div class="stack">
          <Export {...owned} />
          {league.signed && <Key {...owned} />}
          <HandOn {...owned} members={members.list} onEnd={onEnd} />
          <Deletion {...owned} onEnd={onEnd} />
        </div>
      </div>
    </div>
  );
};

const SecretForm: FC<{ text: Text; id: string; onEntered(secret: string): void }> = ({
  text,
  id,
  onEntered,
}) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function check(fields: FormData): Promise<string> {
    const secret = String(fields.get("secret")).trim();
    if (!isSecret(secret) || !(await clientAs(secret).league(id, timeLimit())).owned)
      return words.wrongSecret;
    onEntered(secret);
    return "";
  }
  return (
    <form class="panel league-form narrow" onSubmit={onFields((fields) => action.run(() => check(fields)))}>
      <p>{words.askSecret}</p>
      <div class="inline">
        <label class="labelled">
          {words.secret}
          <input
            type="text"
            name="secret"
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
          />
        </label>
        <button type="submit" class="button primary">
          {words.unlock}
        </button>
      </div>
      <Status of={action} />
    </form>
  );
};
