import { useEffect, useState } from "preact/hooks";
import { get, Refusal } from "../api/client.ts";
import { OverviewContext } from "../api/overview.ts";
import type { Overview } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";
import { EventsView } from "../events/EventsView.tsx";
import { MapView } from "../map/MapView.tsx";
import { RulesView } from "../rules/RulesView.tsx";
import { SensorsView } from "../sensors/SensorsView.tsx";
import { InZone } from "../ui/clock.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Pending } from "../ui/messages.tsx";
import { useRoute } from "../ui/route.ts";
import { Toast } from "../ui/Toast.tsx";
import { Health } from "./Health.tsx";
import { SignIn } from "./SignIn.tsx";
import { TopBar } from "./TopBar.tsx";

const MAP = { path: "map", label: "Farm", icon: "map", View: MapView } as const;
const VIEWS = [
  MAP,
  { path: "events", label: "Events", icon: "events", View: EventsView },
  { path: "sensors", label: "Sensors", icon: "sensor", View: SensorsView },
  { path: "rules", label: "Rules", icon: "rules", View: RulesView },
] as const;

export function App() {
  const route = useRoute();
  const { data, error, refresh } = usePoll("overview", () => get<Overview>("overview"), 2000);
  const [signingIn, setSigningIn] = useState(false);
  const { path, label, View } = VIEWS.find((each) => each.path === route.view) ?? MAP;
  const locked = error instanceof Refusal && (error.status === 401 || error.status === 403);

  useEffect(() => {
    document.title = `${label} · Trellis`;
  }, [label]);

  const signedIn = () => {
    setSigningIn(false);
    void refresh();
  };

  return (
    <InZone zone={data?.timezone ?? "UTC"}>
      <TopBar
        views={VIEWS}
        current={path}
        overview={locked ? undefined : data}
        offline={error !== undefined}
        onSignIn={() => setSigningIn(true)}
      />
      {data && !locked && <Health overview={data} />}
      <main>
        {locked ? (
          <section class="card gate stack">
            <h1>Sign in to see your farm</h1>
            <SignIn onDone={signedIn} />
          </section>
        ) : data ? (
          <OverviewContext.Provider value={{ ...data, refresh }}>
            <h1 class="unseen">{label}</h1>
            <View query={route.query} />
          </OverviewContext.Provider>
        ) : (
          <Pending error={error} />
        )}
      </main>
      {signingIn && (
        <Dialog title="Sign in to make changes" onClose={() => setSigningIn(false)}>
          <SignIn onDone={signedIn} />
        </Dialog>
      )}
      <Toast />
    </InZone>
  );
}
