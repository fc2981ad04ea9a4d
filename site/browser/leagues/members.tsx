import type { Child, FC } from "hono/jsx";
import { useRef, useState } from "hono/jsx/dom";
import type { League, ListedMember, MemberPage } from "../../../client/index.js";
import type { Text } from "../../text/formats.js";
import { Failure } from "./controls.js";
import { clientAs, useAnswer } from "./requests.js";

export interface Members {
  list: ListedMember[];
  isLoaded: boolean;
  error?: unknown;
  /** Absent once all are loaded. */
  more?(): void;
}

const PAGE_SIZE = 100;

/** The first members to have joined, and more on request. After news, as many are asked for as were showing. */
export function useMembers(league: League, secret: string | null, news: number): Members {
  const [wanted, setWanted] = useState(PAGE_SIZE);
  const loaded = useRef<{ news: number; page: MemberPage } | null>(null);
  const { value, error } = useAnswer(async () => {
    let page = loaded.current?.news === news ? loaded.current.page : null;
    while (!page || (page.next && page.members.length < wanted)) {
      const query = { limit: PAGE_SIZE, after: page?.next ?? undefined };
      const next: MemberPage = await clientAs(secret).members(league.id, query);
      page = { ...next, members: [...(page?.members ?? []), ...next.members] };
    }
    loaded.current = { news, page };
    return page;
  }, [secret, news, wanted]);
  const more = value?.next ? () => setWanted(value.members.length + PAGE_SIZE) : undefined;
  return { list: value?.members ?? [], isLoaded: value !== undefined, error, more };
}

export const nameOf = (text: Text, { name }: ListedMember): string => name ?? text.leaderboard.nameless;

/** Names need not differ, so a question about a member says more. */
export const describeMember = (text: Text, member: ListedMember): string =>
  member.sub === null
    ? text.leagues.owner.joinedOn(nameOf(text, member), text.format.date(member.joinedAt))
    : `${nameOf(text, member)} (${member.sub})`;

interface Props {
  text: Text;
  league: League;
  members: Members;
  /** What stands beside a member's name, whose element has the given id. */
  beside?(member: ListedMember, nameId: string): Child;
  children?: Child;
}

export const MemberList: FC<Props> = ({ text, league, members, beside, children }) => (
  <section class="panel">
    <h2>
      {text.leagues.league.members} <small class="count">{text.format.number(league.members)}</small>
    </h2>
    {members.error ? <Failure text={text} error={members.error} /> : null}
    {members.isLoaded && members.list.length === 0 && <p class="quiet">{text.leagues.league.nobody}</p>}
    <ul class="rows members">
      {members.list.map((member) => (
        <li key={member.id}>
          <span id={`member-${member.id}`}>
            <bdi>{nameOf(text, member)}</bdi>{" "}
            {member.id === league.member && <small class="quiet">{text.leaderboard.you}</small>}
            {member.sub !== null && <code class="quiet small">{member.sub}</code>}
          </span>
          {beside?.(member, `member-${member.id}`)}
        </li>
      ))}
    </ul>
    {members.more && (
      <button type="button" class="button wide" onClick={members.more}>
        {text.leagues.league.more}
      </button>
    )}
    {children}
  </section>
);
