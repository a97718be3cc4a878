import type { Actuator } from "../api/actuatorTypes.ts";
import { useOverview } from "../api/overview.ts";
import { useClock } from "../ui/clock.tsx";
import { Badge } from "../ui/messages.tsx";
import { tidy } from "../ui/numbers.ts";
import { linkWith } from "../ui/route.ts";
import { Because, EventLink } from "./Because.tsx";

const WAITING_SHOWN = 3;

export function ActuatorCard({ actuator }: { actuator: Actuator }) {
  const { now } = useOverview();
  const clock = useClock();
  const { item, on, command, since = command?.time, until, waiting, trouble } = actuator;
  const times = [since && `since ${clock.near(since, now)}`, until && `until ${clock.near(until, now)}`];
  return (
    <li class={`actuator ${trouble ? "troubled" : on ? "on" : ""}`} aria-label={item}>
      <header>
        <a class="name" href={linkWith({ item })} title="Show it on the map">
          {item}
        </a>
        {actuator.dryRun && <Badge tone="warn">Dry run</Badge>}
        {!actuator.online && <Badge tone="bad">Offline</Badge>}
        <Badge tone={on ? "on" : "plain"}>{command ? tidy(command.value) : on ? "On" : "Off"}</Badge>
      </header>
      {trouble && <p class="trouble">{trouble}</p>}
      <p>
        {times.filter(Boolean).join(" ")}
        {since && (command || on) && ", "}
        {command ? <Because command={command} /> : on && "not by a rule"}
      </p>
      {waiting.slice(0, WAITING_SHOWN).map((demand) => (
        <p key={[demand.ruleSet, demand.event, demand.group].join()} class="waiting">
          <EventLink cause={demand} /> wants {tidy(demand.command)}, and has waited for {demand.behind} since{" "}
          {clock.near(demand.since, now)}
        </p>
      ))}
      {waiting.length > WAITING_SHOWN && <p class="waiting">More are waiting</p>}
    </li>
  );
}
