// Runs inside workerd, beside the built Worker.
import worker from "./index.js";

/**
 * A D1 that answers from `tape` and asks the real one only for what is not on it yet. With a full tape no time
 * passes in the database, which Cloudflare does not count either.
 */
function tapedDatabase(d1, tape, asked) {
  const answer = async (key, ask) => {
    asked.push(key);
    tape[key] ??= JSON.stringify(await ask());
    return JSON.parse(tape[key]);
  };
  const bound = (sql, values) => {
    const [key, real] = [sql + values, () => d1.prepare(sql).bind(...values)];
    return {
      key,
      real,
      raw: () => answer(key, () => real().raw()),
      all: () => answer(key, () => real().all()),
    };
  };
  return {
    prepare: (sql) => ({ bind: (...values) => bound(sql, values) }),
    batch: (list) =>
      answer(list.map(({ key }) => key).join(), () => d1.batch(list.map(({ real }) => real()))),
  };
}

export default {
  async fetch(request, env, context) {
    const { tape, times } = await request.json();
    const asked = [];
    const bindings = { ...env, DB: tapedDatabase(env.DB, tape, asked) };
    const start = performance.now();
    for (let time = 0; time < times; time++) {
      const response = await worker.fetch(new Request(request.url), bindings, context);
      if (!response.ok) return response;
      await response.arrayBuffer();
    }
    return Response.json({ ms: (performance.now() - start) / times, queries: asked.length / times, tape });
  },
};
