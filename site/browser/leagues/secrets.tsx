import type { FC } from "hono/jsx";
import type { Text } from "../../text/formats.js";
import { Copyable } from "./controls.js";

/** The server keeps only a hash of the owner's secret, so nobody can give it back. */
export const OwnerSecret: FC<{ text: Text; secret: string }> = ({ text, secret }) => (
  <div>
    <p class="small">{text.leagues.secrets.keepSafe}</p>
    <details>
      <summary>{text.leagues.secrets.show}</summary>
      <Copyable text={text} id="owner-secret" value={secret} />
    </details>
  </div>
);

export const NewKey: FC<{ text: Text; value: string }> = ({ text, value }) => (
  <div>
    <b>{text.leagues.secrets.key}</b>
    <p class="small">{text.leagues.secrets.keyNote}</p>
    <Copyable text={text} id="league-key" value={value} />
  </div>
);
