import { hasApiToken, setApiToken } from "../api/session.ts";
import type { Overview } from "../api/types.ts";
import { useClock } from "../ui/clock.tsx";
import { Icon, IconButton, type IconName } from "../ui/Icon.tsx";
import { link } from "../ui/route.ts";
import { switchTheme, useTheme } from "./theme.ts";

interface Destination {
  path: string;
  label: string;
  icon: IconName;
}

interface Props {
  views: readonly Destination[];
  current: string;
  overview?: Overview;
  offline: boolean;
  onSignIn: () => void;
}

export function TopBar({ views, current, overview, offline, onSignIn }: Props) {
  const clock = useClock();
  const dark = useTheme() === "dark";
  return (
    <header class="top">
      <a class="brand" href={link("map")}>
        <img src="icon.svg" alt="" />
        Trellis
      </a>
      <nav aria-label="Views">
        {views.map((view) => (
          <a key={view.path} href={link(view.path)} aria-current={view.path === current ? "page" : undefined}>
            <Icon name={view.icon} />
            {view.label}
          </a>
        ))}
      </nav>
      {overview && (
        <span class={offline ? "pulse offline" : "pulse"} title={`The farm's time, in ${overview.timezone}`}>
          {offline ? (
            <span role="alert">Reconnecting…</span>
          ) : (
            `${clock.day(overview.now)}, ${clock.minute(overview.now)}`
          )}
        </span>
      )}
      {overview && !overview.administrator && (
        <button type="button" class="button" onClick={onSignIn}>
          Sign in
        </button>
      )}
      {hasApiToken() && <IconButton icon="power" label="Forget the API token" onClick={signOut} />}
      <IconButton
        icon={dark ? "sun" : "moon"}
        label={dark ? "Switch to light" : "Switch to dark"}
        onClick={switchTheme}
      />
    </header>
  );
}

function signOut() {
  setApiToken();
  location.reload();
}
