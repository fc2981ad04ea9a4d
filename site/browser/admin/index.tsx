import type { FC } from "hono/jsx";
import { render, useState } from "hono/jsx/dom";
import { type AdminClient, createAdminClient } from "../../../client/index.js";
import { Figures } from "./figures.js";
import { List } from "./list.js";
import { LISTS } from "./lists.js";
import { fieldsOf, Status, useTask } from "./task.js";

export const startAdmin = (root: HTMLElement): void => render(<Admin />, root);

const Admin: FC = () => {
  // The secret lives in this client alone, so a reload signs out.
  const [admin, setAdmin] = useState<AdminClient | null>(null);
  return <div>{admin ? <Dashboard admin={admin} /> : <SignIn onAccepted={setAdmin} />}</div>;
};

const SignIn: FC<{ onAccepted(admin: AdminClient): void }> = ({ onAccepted }) => {
  const task = useTask();
  const submit = (event: Event): void => {
    const admin = createAdminClient(location.origin, { secret: fieldsOf(event).secret.trim() });
    task.run(async () => {
      await admin.names({ limit: 1 });
      onAccepted(admin);
    });
  };
  return (
    // The method keeps the secret out of the address, even if the form should ever be sent.
    <form class="panel sign-in" method="post" onSubmit={submit}>
      <label>
        Admin secret
        <input
          type="password"
          name="secret"
          autocomplete="current-password"
          pattern="[ -~]+"
          title="ASCII only"
          required
        />
      </label>
      <button type="submit" class="button primary">
        Sign in
      </button>
      <Status task={task} />
    </form>
  );
};

const Dashboard: FC<{ admin: AdminClient }> = ({ admin }) => {
  const [shown, setShown] = useState("Overview");
  const list = LISTS.find(({ title }) => title === shown);
  return (
    <div>
      <nav class="sections" aria-label="Administration">
        {["Overview", ...LISTS.map(({ title }) => title)].map((title) => (
          <button
            type="button"
            class="button"
            aria-current={title === shown ? "true" : undefined}
            onClick={() => setShown(title)}
          >
            {title}
          </button>
        ))}
      </nav>
      {list ? <List key={list.title} admin={admin} kind={list} /> : <Figures admin={admin} />}
      <p class="actions">
        <button type="button" class="button" onClick={() => location.reload()}>
          Sign out
        </button>
      </p>
    </div>
  );
};
