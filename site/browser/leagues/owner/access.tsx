// An owner who made the league on another site, or was handed it, has a secret that this device lacks.
import type { FC } from "hono/jsx";
import { secretIn } from "../../../../widget/device/secrets.js";
import type { Text } from "../../../text/formats.js";
import { visitor } from "../../device.js";
import { Confirmed, onFields, Status } from "../controls.js";
import { clientAs, useAction } from "../requests.js";
import type { Owned } from "./owned.js";

export const SecretForm: FC<{ text: Text; id: string; onEntered(secret: string): void }> = ({
  text,
  id,
  onEntered,
}) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function check(fields: FormData): Promise<string> {
    const secret = secretIn(String(fields.get("secret")));
    if (!secret || !(await clientAs(secret).league(id)).owned) return words.wrongSecret;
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

/** Hands the league to the device's own player, so that no secret need be entered next time. */
export const Adoption: FC<Owned & { onAdopted(): void }> = ({ text, league, client, onAdopted }) => {
  const words = text.leagues.owner;
  const action = useAction(text);
  async function adopt(): Promise<string> {
    await client.handOnLeague(league.id, { secret: visitor.makeSecret() });
    onAdopted();
    return "";
  }
  return (
    <div class="league-form">
      <p class="small">{words.borrowed}</p>
      <Confirmed
        text={text}
        label={words.adoptAsk}
        question={words.adoptQuestion(league.name)}
        confirm={words.adoptConfirm}
        onConfirm={() => action.run(adopt)}
      />
      <Status of={action} />
    </div>
  );
};
