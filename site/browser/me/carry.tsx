import type { FC } from "hono/jsx";
import { useState } from "hono/jsx/dom";
import { encode } from "uqr";
import { paths } from "../../paths.js";
import type { Text } from "../../text/formats.js";
import { copyFrom } from "../copy.js";
import { secretLink } from "../secret-link.js";

const PlayerLink: FC<{ text: Text; secret: string; id: string }> = ({
  text: { frame, deal },
  secret,
  id,
}) => {
  const [label, setLabel] = useState(deal.copyLink);
  const copy = async (): Promise<void> => setLabel((await copyFrom(id)) ? frame.copied : frame.copyFailed);
  return (
    <div class="player-link">
      <code class="code" id={id}>
        {secretLink(paths.me, secret)}
      </code>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {label}
      </button>
    </div>
  );
};

/** The link that makes another device this player. It stays hidden until asked for, as a password would. */
export const Carry: FC<{ text: Text; secret: string }> = ({ text, secret }) => {
  const [isShown, setShown] = useState(false);
  const words = text.player;
  return (
    <section>
      <h3>{words.carry}</h3>
      <p class="quiet small">{words.carryNote}</p>
      <p class="actions">
        <button
          type="button"
          class="button"
          aria-expanded={String(isShown)}
          onClick={() => setShown(!isShown)}
        >
          {isShown ? words.hideLink : words.showLink}
        </button>
      </p>
      {isShown && <QrCode label={words.code} content={secretLink(paths.me, secret)} />}
      {isShown && <PlayerLink text={text} secret={secret} id="player-link" />}
    </section>
  );
};

const QrCode: FC<{ label: string; content: string }> = ({ label, content }) => {
  const { data, size } = encode(content, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
};
