import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import type { League, ListedMember } from "../../../../client/index.js";
import { isFinal } from "../../../../widget/device/errors.js";
import { newSecret } from "../../../../widget/device/secrets.js";
import { paths } from "../../../paths.js";
import type { Text } from "../../../text/formats.js";
import { askAgain } from "../../live.js";
import { secretLink } from "../../secret-link.js";
import { Confirmed, Copyable, Status } from "../controls.js";
import { describeMember, type Members, nameOf } from "../members.js";
import { useAction } from "../requests.js";
import type { Ending, Owned } from "./owned.js";

type Props = Owned & { onEnd(ending: Ending): void };

export const NewOwnerLink: FC<{ text: Text; id: string; secret: string }> = ({ text, id, secret }) => (
  <section class="panel league-form">
    <h2>{text.leagues.owner.newLink}</h2>
    <p class="small">{text.leagues.owner.newLinkNote}</p>
    <Copyable text={text} id="new-owner-link" value={secretLink(paths.leagueOwner(id), secret)} />
  </section>
);

export const HandOn: FC<Props & { members: Members }> = ({ text, league, client, members, onEnd }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  const [chosen, setChosen] = useState("");
  // A signed league's members exist only through it, and cannot own it.
  const heirs = league.signed ? [] : members.list.filter(({ id }) => id !== league.member);
  const heir = heirs.find(({ id }) => id === chosen);

  async function handToMember(member: ListedMember): Promise<string> {
    const owner = { member: member.id, name: member.name ?? "" };
    await client.handOnLeague(league.id, owner).finally(askAgain);
    onEnd({ message: words.handedTo(league.name, nameOf(text, member)) });
    return "";
  }

  async function handToLink(): Promise<string> {
    const secret = newSecret();
    try {
      await client.handOnLeague(league.id, { secret });
      onEnd({ message: words.handedToLink(league.name), secret });
    } catch (error) {
      if (isFinal(error)) throw error;
      // Only the answer may have been lost, and then nobody else has this secret.
      onEnd({ message: words.mayBeHandedOn, secret });
    }
    return "";
  }

  return (
    <section class="panel league-form">
      <h2>{words.handOn}</h2>
      {heirs.length > 0 && (
        <div class="inline">
          <label class="labelled">
            {words.newOwner}
            <select onChange={({ target }) => setChosen((target as HTMLSelectElement).value)}>
              <option value="" selected={!heir}>
                {words.byLink}
              </option>
              {heirs.map((each) => (
                <option key={each.id} value={each.id} selected={each === heir}>
                  {describeMember(text, each)}
                </option>
              ))}
            </select>
          </label>
          {members.more && (
            <button type="button" class="button" onClick={members.more}>
              {text.leagues.league.more}
            </button>
          )}
        </div>
      )}
      <Confirmed
        key={heir?.id ?? ""}
        text={text}
        label={words.handOnAsk}
        question={heir ? words.toMember(league.name, describeMember(text, heir)) : words.toLink(league.name)}
        confirm={words.handOnConfirm}
        onConfirm={() => action.run(() => (heir ? handToMember(heir) : handToLink()))}
      />
      <Status of={action} />
    </section>
  );
};

export const Deletion: FC<Props> = ({ text, league, client, onEnd }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function remove({ id, name }: League): Promise<string> {
    await client.deleteLeague(id, { name }).finally(askAgain);
    onEnd({ message: words.deleted(name) });
    return "";
  }
  return (
    <section class="panel league-form">
      <h2>{words.delete}</h2>
      <Confirmed
        text={text}
        label={words.deleteAsk}
        question={`${words.deleteQuestion(league.name)} ${league.signed ? words.deleteSigned : words.deleteOpen}`}
        confirm={words.deleteConfirm}
        onConfirm={() => action.run(() => remove(league))}
      />
      <Status of={action} />
    </section>
  );
};
