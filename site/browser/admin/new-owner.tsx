import type { FC } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import { type AdminClient, type AdminLeague, createClient, type Member } from "../../../client/index.js";
import { newSecret } from "../../../widget/device/secrets.js";
import { paths } from "../../paths.js";
import { secretLink } from "../secret-link.js";
import { Dialog } from "./dialog.js";
import { playerTag } from "./format.js";
import { Status, useTask } from "./task.js";

const MEMBERS_AT_ONCE = 100;

interface Props {
  admin: AdminClient;
  league: AdminLeague;
  onChange(): void;
  onClose(): void;
}

const nameOf = ({ id, name }: Member): string => `${name ?? "No name"} (${playerTag(id)})`;

export const NewOwner: FC<Props> = ({ admin, league, onChange, onClose }) => {
  const [listed, setListed] = useState<{ members: Member[]; next: string | null }>({
    members: [],
    next: null,
  });
  const [heir, setHeir] = useState<Member | undefined>(undefined);
  // One secret for every try, since a lost answer may hide that it owns the league already.
  const [secret] = useState(newSecret);
  const [isDone, setIsDone] = useState(false);
  const task = useTask();
  const heirName = heir ? nameOf(heir) : "whoever gets the link";

  const listMore = () =>
    task.run(async () => {
      const query = { after: listed.next ?? undefined, limit: MEMBERS_AT_ONCE };
      const { members, next } = await createClient(location.origin).members(league.id, query);
      setListed({ members: [...listed.members, ...members], next });
    });
  // A signed league's members exist only through it, and cannot own it.
  useEffect(() => void (league.signed || listMore()), []);

  const pick = ({ target }: Event): void =>
    setHeir(listed.members.find(({ id }) => id === (target as HTMLSelectElement).value));

  const handOn = () =>
    task.run(async () => {
      await admin.setOwner(league.id, heir ? { member: heir.id } : { secret });
      setIsDone(true);
      onChange();
      return `The league now belongs to ${heirName}.`;
    });

  return (
    <Dialog title={`A new owner for ${league.name}`} onClose={onClose}>
      <div hidden={isDone}>
        <form>
          <label>
            Hand it to
            <select onChange={pick}>
              <option value="">A new secret</option>
              {listed.members.map((member) => (
                <option key={member.id} value={member.id} selected={member.id === heir?.id}>
                  {nameOf(member)}
                </option>
              ))}
            </select>
          </label>
          {listed.next && (
            <button type="button" class="button" onClick={listMore}>
              More members
            </button>
          )}
        </form>
        <p>
          The league will belong to <bdi>{heirName}</bdi>.
          {league.owner && " Its present owner can no longer manage it."}
        </p>
        <button type="button" class="button primary" onClick={handOn}>
          Hand it on
        </button>
      </div>
      <Status task={task} />
      {isDone && !heir && (
        <p>
          Send this link to the new owner alone. It holds their secret, and is shown only now.
          <code class="code">{secretLink(paths.leagueOwner(league.id), secret)}</code>
        </p>
      )}
      <form method="dialog" class="actions">
        <button type="submit" class="button">
          Close
        </button>
      </form>
    </Dialog>
  );
};
