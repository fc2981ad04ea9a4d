import { css } from "../view/css.js";

export const styles = css`
  .backdrop {
    --line: color-mix(in srgb, var(--ink) 16%, var(--surface));
    --tint: color-mix(in srgb, var(--ink) 6%, var(--surface));
    --muted: color-mix(in srgb, var(--ink) 72%, var(--surface));
    --star: light-dark(#b57d00, #f6c851);
    position: absolute;
    inset: 0;
    container-type: size;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    background: #0005;
  }
  :has(.won) > .backdrop {
    background: none;
  }
  .panel {
    display: flex;
    flex-direction: column;
    width: min(29.3em, 100%);
    max-height: 100%;
    border: 1px solid var(--line);
    border-radius: 18px;
    outline: 0;
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 12px 48px #0008;
    font-size: 1.07em;
  }
  @media (prefers-reduced-motion: no-preference) {
    .panel {
      animation: rise 0.2s ease-out;
    }
  }
  @keyframes rise {
    from {
      translate: 0 14px;
    }
  }
  .panel-head {
    display: flex;
    align-items: center;
    padding: 8px 8px 0;
  }
  .icon-button {
    flex: none;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  .panel-body {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: 100%;
    gap: 12px;
    padding: 6px clamp(10px, 4.5cqw, 18px) 18px;
    overflow-y: auto;
    border-radius: 0 0 18px 18px;
  }
  h2,
  h3,
  ul {
    margin: 0;
  }
  h2 {
    flex: 1;
    font-size: clamp(1.1em, 6.5cqw, 1.4em);
  }
  h2:first-child {
    padding-left: 10px;
  }
  h3 {
    margin-top: 4px;
    font-size: 1.07em;
  }
  ul {
    padding-left: 20px;
  }
  li + li {
    margin-top: 6px;
  }
  .note {
    color: var(--muted);
    font-size: 0.87em;
  }
  .feedback {
    padding: 8px 12px;
    border-left: 3px solid var(--accent);
    background: var(--tint);
  }

  .items {
    overflow: clip;
    border-radius: 12px;
    background: var(--tint);
  }
  .item {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    width: 100%;
    min-height: 44px;
    padding: 4px 14px;
    text-align: left;
    cursor: pointer;
  }
  .item + .item {
    border-top: 1px solid var(--line);
    border-radius: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.93em;
  }
  .actions .action {
    flex: 1 1 5.5em;
    padding: 4px 8px;
  }
  .quiet {
    border: 1px solid var(--line);
    background: var(--tint);
    color: inherit;
  }
  .link {
    justify-self: center;
    min-height: 36px;
    padding: 0 8px;
    font-size: 0.93em;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  @media (hover: hover) {
    :is(.item, .quiet, .icon-button:not([aria-disabled])):hover {
      background: color-mix(in srgb, var(--ink) 11%, var(--surface));
    }
  }

  .field {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .field > :first-child {
    flex: 1;
    min-width: 0;
    font-size: 0.87em;
  }
  /* Below 16 pixels, iOS zooms in on a focused field. */
  .field input,
  textarea {
    display: block;
    width: 100%;
    min-height: 40px;
    margin-top: 3px;
    padding: 6px 10px;
    border: 1px solid var(--muted);
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: max(16px, 1.07em);
    resize: none;
  }
  textarea {
    field-sizing: content;
  }
  [type="checkbox"] {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--ink);
  }
  [type="range"] {
    flex: 1;
    width: 90px;
    min-width: 0;
    height: 32px;
    accent-color: var(--accent);
  }
  input:focus-visible:not([type="range"]) {
    outline-offset: 1px;
  }

  table {
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.93em;
  }
  th,
  td {
    padding: 5px 8px;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  .standings th {
    color: var(--muted);
    font-size: 0.8em;
  }
  .standings td:nth-child(2) {
    width: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .standings tr > :last-child {
    text-align: right;
  }
  tr.own {
    background: color-mix(in srgb, var(--accent) 22%, var(--surface));
    font-weight: 600;
  }
  .secret {
    display: block;
    margin-top: 3px;
    padding: 8px 10px;
    border-radius: 10px;
    background: var(--tint);
    font: max(16px, 1.07em) / 1.3 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  .former {
    display: grid;
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
`;
