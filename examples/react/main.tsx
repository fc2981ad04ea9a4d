import { VARIANT_NAMES, VARIANTS, type Variant } from "daily-solitaire/engine";
import "daily-solitaire/react";
import "daily-solitaire/widget";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

// Imported through a bundler, the element has to be told where its Worker is.
const API: string = import.meta.env.VITE_API ?? "http://127.0.0.1:8787";

function App() {
  const [variant, setVariant] = useState<Variant>("klondike-1");
  const [news, setNews] = useState("");
  return (
    <>
      <nav>
        {VARIANTS.map((each) => (
          <button key={each} type="button" aria-pressed={each === variant} onClick={() => setVariant(each)}>
            {VARIANT_NAMES[each]}
          </button>
        ))}
      </nav>
      <solitaire-table
        api={API}
        variant={variant}
        no-picker
        onsolitaire-ready={({ detail: deal }) => setNews(`The target is ${deal.target} moves.`)}
        onsolitaire-record={({ detail: win }) =>
          setNews(`The server has verified your ${win.moveCount} moves.`)
        }
      />
      <p id="news" role="status">
        {news}
      </p>
    </>
  );
}

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
