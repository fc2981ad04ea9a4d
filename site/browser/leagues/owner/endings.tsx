import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { ListedMember } from "../../../../client/index.js";
import { isFinal } from "../../../../widget/device/errors.js";
import { timeLimit } from "../../../../widget/device/network.js";
import { newSecret } from "../../../../widget/device/secrets.js";
import type { Text } from "../../../text/formats.js";
import { Confirmed, Copyable, Status } from "../controls.js";
import { nameOf } from "../members.js";
import { useAction } from "../requests.js";
import type { Ending, Owned } from "./owned.js";

type Props = Owned & { onEnd(ending: Ending): void };

export const NewOwnerSecret: FC<{ text: Text; secret: string }> = ({ text, secret }) => (
  <section class="panel league-form">
    <h2>{text.leagues.owner.newSecret}</h2>
    <p class="small">{text.leagues.owner.newSecretNote}</p>
    <Copyable text={text} id="new-owner-secret" value={secret} />
  </section>
);

export const HandOn: FC<Props & { members: ListedMember[] }> = ({ text, league, client, members, onEnd }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [member, setMember] = useState("");
  // A signed league's members exist only through it, and cannot own it.
  const heirs = league.signed ? [] : members.filter(({ id }) => id !== league.member);

  async function handOn(): Promise<string> {
    const owner = member ? { member } : { secret: newSecret() };
    try {
      await client.handOnLeague(league.id, owner, timeLimit());
      onEnd({ message: words.handedOn, secret: owner.secret });
    } catch (error) {
      if (isFinal(error) || !owner.secret) throw error;
      // Only the answer may have been lost, and then nobody else has this secret.
      onEnd({ message: words.mayBeHandedOn, secret: owner.secret });
    }
    return "";
  }

  return (
    <section class="panel league-form">
      <h2>{words.handOn}</h2>
      <label class="labelled">
        {words.newOwner}
        <select onChange={({ target }) => setMember((target as HTMLSelectElement).value)}>
          <option value="">{words.bySecret}</option>
          {heirs.map((heir) => (
            <option key={heir.id} value={heir.id}>
              {`${nameOf(text, heir)} (${text.format.date(heir.joinedAt)})`}
            </option>
          ))}
        </select>
      </label>
      <Confirmed
        text={text}
        label={words.handOnAsk}
        question={words.handOnQuestion}
        confirm={words.handOnConfirm}
        onConfirm={() => action.run(handOn)}
      />
      <Status of={action} />
    </section>
  );
};

export const Deletion: FC<Props> = ({ text, league, client, onEnd }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function remove(): Promise<string> {
    await client.deleteLeague(league.id, timeLimit());
    onEnd({ message: words.deleted });
    return "";
  }
  return (
    <section class="panel league-form">
      <h2>{words.delete}</h2>
      <Confirmed
        text={text}
        label={words.deleteAsk}
        question={league.signed ? `${words.deleteSigned} ${words.deleteQuestion}` : words.deleteQuestion}
        confirm={words.deleteConfirm}
        onConfirm={() => action.run(remove)}
      />
      <Status of={action} />
    </section>
  );
};
