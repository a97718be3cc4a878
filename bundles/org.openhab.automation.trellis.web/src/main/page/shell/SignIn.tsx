import { useState } from "preact/hooks";
import { get } from "../api/client.ts";
import { setApiToken } from "../api/session.ts";
import { Banner } from "../ui/messages.tsx";

export function SignIn({ onDone }: { onDone: () => void }) {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);

  const submit = (event: Event) => {
    event.preventDefault();
    setApiToken(typed.trim());
    get("overview").then(onDone, () => {
      setApiToken();
      setRefused(true);
    });
  };

  return (
    <form class="stack" onSubmit={submit}>
      <p class="muted">Trellis uses your openHAB login. Sign in to Main UI in this browser, then come back here.</p>
      {/* A refused API token would hide the login that is made there. */}
      <a class="button primary" href="../" target="_blank" rel="noopener" onClick={() => setApiToken()}>
        Open Main UI
      </a>
      <label class="field">
        Or use an API token from your openHAB profile
        <input
          type="password"
          autocomplete="off"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {refused && <Banner tone="bad">openHAB did not accept this token.</Banner>}
      <button type="submit" class="button">
        Use token
      </button>
    </form>
  );
}
