import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { League, LeagueChanges, ListedMember } from "../../../../client/index.js";
import { askAgain } from "../../live.js";
import { Confirmed, Outcome, onFields, Status, Switch } from "../controls.js";
import { describeMember, MemberList, type Members, nameOf } from "../members.js";
import { useAction } from "../requests.js";
import { NewKey } from "../secrets.js";
import type { Owned } from "./owned.js";

/** Sends only what was touched here, so that it undoes nothing that another tab has changed. */
export const Settings: FC<Owned> = ({ text, league, client }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [changes, setChanges] = useState<LeagueChanges>({});
  const [saved, setSaved] = useState<{ before: League; after: League } | null>(null);
  const shown = { ...(saved?.before === league ? saved.after : league), ...changes };
  function change({ target }: Event): void {
    const { name, type, checked, value } = target as HTMLInputElement;
    setChanges((earlier) => ({ ...earlier, [name]: type === "checkbox" ? checked : value }));
  }
  async function save(): Promise<string> {
    const after = await client.updateLeague(league.id, changes).finally(askAgain);
    setSaved({ before: league, after });
    setChanges((latest) => (latest === changes ? {} : latest));
    return words.saved;
  }
  return (
    <form class="panel league-form" onSubmit={onFields(() => action.run(save))}>
      <h2>{words.settings}</h2>
      <label class="labelled">
        {text.leagues.make.name}
        <input
          type="text"
          name="name"
          required
          autocomplete="off"
          dir="auto"
          value={shown.name}
          onInput={change}
        />
      </label>
      <div>
        <Switch name="joining" checked={shown.joining} onChange={change}>
          {words.joining}
        </Switch>
        {league.signed && (
          <Switch name="public" checked={shown.public} onChange={change}>
            {words.public}
          </Switch>
        )}
      </div>
      <div>
        <button type="submit" class="button primary">
          {words.save}
        </button>
        <Status of={action} />
      </div>
    </form>
  );
};

export const Removals: FC<Owned & { members: Members }> = ({ text, league, client, members }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [removed, setRemoved] = useState<ListedMember | null>(null);
  const advice = league.joining && !league.signed ? words.mayComeBack : "";
  async function remove(member: ListedMember): Promise<string> {
    setRemoved(null);
    await client.removeMember(league.id, member.id, { name: member.name ?? "" }).finally(askAgain);
    setRemoved(member);
    return "";
  }
  return (
    <MemberList
      text={text}
      league={league}
      members={members}
      beside={(member, nameId) =>
        member.id !== league.member && (
          <Confirmed
            text={text}
            label={words.remove}
            describedBy={nameId}
            question={`${words.removeQuestion(describeMember(text, member))} ${advice}`.trim()}
            confirm={words.removeMember(nameOf(text, member))}
            onConfirm={() => action.run(() => remove(member))}
          />
        )
      }
    >
      {removed && <Outcome key={removed.id}>{words.removed(nameOf(text, removed))}</Outcome>}
      <Status of={action} />
    </MemberList>
  );
};

export const Key: FC<Owned> = ({ text, league, client }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [key, setKey] = useState<string | null>(null);
  async function replace(): Promise<string> {
    // The one that shows may be void from here on, whatever the answer.
    setKey(null);
    setKey((await client.replaceKey(league.id)).key);
    return words.replaced;
  }
  return (
    <section class="panel league-form">
      <h2>{words.key}</h2>
      <Confirmed
        text={text}
        label={words.replaceKey}
        question={words.replaceQuestion(league.name)}
        confirm={words.replaceConfirm}
        onConfirm={() => action.run(replace)}
      />
      <Status of={action} />
      {key && <NewKey text={text} value={key} />}
    </section>
  );
};
