import type { FC } from "hono/jsx";
import { useRef, useState } from "hono/jsx/dom";
import type { League } from "../../../client/index.js";
import { timeLimit } from "../../../widget/device/network.js";
import { paths } from "../../paths.js";
import type { Reader } from "../../reader.js";
import type { Text } from "../../text/formats.js";
import { visitor } from "../device.js";
import { askAgain, playerClient } from "../live.js";
import { Confirmed, Outcome, onFields, Status } from "./controls.js";
import { clientAs, explain, useAction } from "./requests.js";

interface Props {
  league: League;
  /** The player's name, which is the same in every league. */
  name: string | null;
}

function showChange(): void {
  askAgain();
  document.querySelector("solitaire-standings")?.refresh?.();
}

/** Gives why the name was not taken, or null if it was. */
async function rename(text: Text, fields: FormData): Promise<string | null> {
  const name = String(fields.get("name")).trim() || null;
  try {
    await playerClient().rename(name, timeLimit());
    visitor.announceRename();
    return null;
  } catch (error) {
    return explain(text, error, text.player.refusals);
  }
}

const NameField: FC<{ text: Text; name: string | null }> = ({ text, name }) => (
  <label class="labelled">
    {text.leagues.league.yourName}
    <input type="text" name="name" autocomplete="nickname" dir="auto" value={name ?? ""} />
  </label>
);

/** The way in for a stranger, and the way to the tables for a member. */
export const Membership: FC<Props & { reader: Reader }> = ({ reader, league, name }) => {
  const { text } = reader;
  const words = text.leagues.league;
  const action = useAction(text);
  const [welcome, setWelcome] = useState<string | null>(null);
  const membership = useRef<string | null>(null);
  membership.current ??= league.member;
  const wasMember = membership.current !== null;

  async function join(fields: FormData): Promise<string> {
    await clientAs(visitor.makeSecret()).joinLeague(league.id, timeLimit()).catch(showChangeAndThrow);
    const problem = fields.get("name") === (name ?? "") ? null : await rename(text, fields);
    setWelcome([words.joined, problem].filter(Boolean).join(" "));
    showChange();
    return "";
  }

  if (league.member) return <Tables reader={reader} league={league} welcome={welcome} />;
  const refusal = league.signed ? "sign-in-needed" : !league.joining && "joining-closed";
  return (
    <div class="league-form">
      {wasMember && <Outcome>{words.left}</Outcome>}
      {refusal ? (
        <p class="notice">{text.leagues.refusals[refusal]}</p>
      ) : (
        <form class="panel league-form" onSubmit={onFields((fields) => action.run(() => join(fields)))}>
          <h2>{league.owned || wasMember ? words.joinTitle : words.invited}</h2>
          <p class="quiet small">{words.invitedNote}</p>
          <div class="inline">
            <NameField text={text} name={name} />
            <button type="submit" class="button primary">
              {words.join}
            </button>
          </div>
          <Status of={action} />
        </form>
      )}
    </div>
  );
};

/** A refusal may mean that the league has closed, or is gone. */
function showChangeAndThrow(error: unknown): never {
  showChange();
  throw error;
}

const Tables: FC<{ reader: Reader; league: League; welcome: string | null }> = ({
  reader: { text, link },
  league,
  welcome,
}) => (
  <section class="panel">
    <h2>{text.leagues.league.play}</h2>
    {welcome && <Outcome>{welcome}</Outcome>}
    <p class="league-games">
      {league.variants.map((variant) => (
        <a class="button primary" href={link(paths.leagueTable(league.id, variant))}>
          {text.variants[variant]}
        </a>
      ))}
    </p>
  </section>
);

export const MemberSettings: FC<Props & { text: Text }> = ({ text, league, name }) => {
  const words = text.leagues.league;
  const action = useAction(text);
  async function save(fields: FormData): Promise<string> {
    const problem = await rename(text, fields);
    showChange();
    return problem ?? text.leagues.owner.saved;
  }
  async function leave(): Promise<string> {
    await playerClient().leaveLeague(league.id, timeLimit()).finally(showChange);
    return "";
  }
  return (
    <section class="panel league-form">
      <h2>{words.member}</h2>
      <form class="inline" onSubmit={onFields((fields) => action.run(() => save(fields)))}>
        <NameField text={text} name={name} />
        <button type="submit" class="button">
          {words.saveName}
        </button>
      </form>
      <Status of={action} />
      <Confirmed
        text={text}
        label={words.leave}
        question={words.leaveQuestion}
        confirm={words.leaveConfirm}
        onConfirm={() => action.run(leave)}
      />
    </section>
  );
};
