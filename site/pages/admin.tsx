import { NotFound } from "../errors.js";
import type { Page } from "../parts/layout.js";
import type { Visit } from "../visit.js";

/** The same for everyone: the script asks for the secret, and sends it to the API alone. In English only. */
export async function adminPage({ api }: Visit): Promise<Page> {
  if (!(await api.settings()).admin) throw new NotFound("missing");
  const title = "Administration";
  const content = (
    <div lang="en">
      <header class="heading">
        <h1>{title}</h1>
      </header>
      <noscript>This page needs JavaScript.</noscript>
      <div class="admin" id="admin" />
    </div>
  );
  return { title, description: "For whoever runs this service.", unlisted: true, hasTable: true, content };
}
