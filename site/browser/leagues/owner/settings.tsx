import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { ListedMember } from "../../../../client/index.js";
import { timeLimit } from "../../../../widget/device/network.js";
import { askAgain } from "../../live.js";
import { Confirmed, Outcome, onFields, Status, Switch } from "../controls.js";
import { MemberList, type Members, nameOf } from "../members.js";
import { useAction } from "../requests.js";
import { NewKey } from "../secrets.js";
import type { Owned } from "./owned.js";

export const Settings: FC<Owned> = ({ text, league, client }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function save(fields: FormData): Promise<string> {
    const name = String(fields.get("name"));
    const changes = {
      // A name that the operator has blocked since must not keep the owner from closing the league.
      name: name === league.name ? undefined : name,
      joining: fields.has("joining"),
      public: league.signed ? fields.has("public") : undefined,
    };
    await client.updateLeague(league.id, changes, timeLimit()).finally(askAgain);
    return words.saved;
  }
  return (
    <form class="panel league-form" onSubmit={onFields((fields) => action.run(() => save(fields)))}>
      <h2>{words.settings}</h2>
      <label class="labelled">
        {text.leagues.make.name}
        <input type="text" name="name" required autocomplete="off" dir="auto" value={league.name} />
      </label>
      <div>
        <Switch name="joining" checked={league.joining}>
          {words.joining}
        </Switch>
        {league.signed && (
          <Switch name="public" checked={league.public}>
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
  async function remove(member: ListedMember): Promise<string> {
    setRemoved(null);
    await client.removeMember(league.id, member.id, timeLimit()).finally(askAgain);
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
            question={words.removeQuestion}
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
    setKey((await client.replaceKey(league.id, timeLimit())).key);
    return words.replaced;
  }
  return (
    <section class="panel league-form">
      <h2>{words.key}</h2>
      <Confirmed
        text={text}
        label={words.replaceKey}
        question={words.replaceQuestion}
        confirm={words.replaceConfirm}
        onConfirm={() => action.run(replace)}
      />
      <Status of={action} />
      {key && <NewKey text={text} value={key} />}
    </section>
  );
};
