const table = document.querySelector("solitaire-table");
const frame = document.querySelector("iframe");

// Counting. Hand the event's `detail` to your own analytics here: it has the deal, the seconds and the stars.
const COUNTERS = { "solitaire-start": "started", "solitaire-win": "won" };

async function count({ type }) {
  if (!Object.hasOwn(COUNTERS, type)) return;
  const response = await fetch(`/count/${COUNTERS[type]}`, { method: "POST", keepalive: true });
  for (const [name, value] of Object.entries(await response.json())) {
    document.getElementById(name).textContent = value;
  }
}

for (const type of Object.keys(COUNTERS)) table?.addEventListener(type, count);
addEventListener("message", ({ source, data }) => source === frame?.contentWindow && count(data));

// The paywall. The server leaves it out of a subscriber's page.
const paywall = document.querySelector("#paywall");
let wanted;

table?.addEventListener("solitaire-choose", (event) => {
  const { variant, deal, seed } = event.detail;
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are written as in 2026-12-25.
  if (!paywall?.isConnected || deal === "daily" || deal === today) return;
  event.preventDefault();
  wanted = { variant, deal, seed };
  // The login comes back by a shared link, which names one deal.
  const name = deal === "random" ? 1 + Math.floor(Math.random() * 1000) : deal || `seed-${seed}`;
  paywall.querySelector("#log-in")?.setAttribute("href", `/login?solitaire=${variant}/${name}`);
  paywall.showModal();
});

document.querySelector("#subscribe")?.addEventListener("click", async () => {
  const response = await fetch("/subscribe", { method: "POST" });
  if (!response.ok) return location.assign("/login");
  paywall.close();
  paywall.remove();
  Object.assign(table, wanted);
});
