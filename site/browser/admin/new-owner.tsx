import type { FC } from "hono/jsx";
import { useEffect, useState } from "hono/jsx/dom";
import { type AdminClient, type AdminLeague, createClient, type Member } from "../../../client/index.js";
import { Dialog } from "./dialog.js";
import { fieldsOf, useTask } from "./task.js";

/** Past these, the first to join, a member can be given a new secret like anyone else. */
const MEMBERS_OFFERED = 100;

interface Props {
  admin: AdminClient;
  league: AdminLeague;
  onChange(): void;
  onClose(): void;
}

export const NewOwner: FC<Props> = ({ admin, league, onChange, onClose }) => {
  const [members, setMembers] = useState<Member[]>([]);
  const [handedOn, setHandedOn] = useState<{ secret?: string } | null>(null);
  const task = useTask();

  useEffect(() => {
    // A signed league's members exist only through it, and cannot own it.
    if (league.signed) return;
    task.run(async () => {
      const page = await createClient(location.origin).members(league.id, { limit: MEMBERS_OFFERED });
      setMembers(page.members);
    });
  }, []);

  const submit = (event: Event): void => {
    const { member } = fieldsOf(event);
    const owner = member ? { member } : { secret: newSecret() };
    task.run(async () => {
      await admin.setOwner(league.id, owner);
      setHandedOn({ secret: owner.secret });
      onChange();
      return "The league has its new owner.";
    });
  };

  return (
    <Dialog title={`A new owner for ${league.name}`} onClose={onClose}>
      <form hidden={handedOn !== null} onSubmit={submit}>
        <label>
          Hand it to
          <select name="member">
            <option value="">A new secret</option>
            {members.map(({ id, name }) => (
              <option key={id} value={id}>{`${name ?? "No name"} (${id.slice(0, 6)})`}</option>
            ))}
          </select>
        </label>
        <button type="submit" class="button primary">
          Hand it on
        </button>
      </form>
      <p role="status">{task.status}</p>
      {handedOn?.secret && (
        <p>
          Send this link to the new owner alone. It holds their secret, and is shown only now.
          <code class="code">{`${location.origin}/me#player=${handedOn.secret}`}</code>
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

/** Not `randomUUID`, which a `serve` on plain HTTP lacks. */
const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
