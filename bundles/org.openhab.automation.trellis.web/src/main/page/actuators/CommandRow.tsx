import type { Command } from "../api/actuatorTypes.ts";
import { nameOf, useOverview } from "../api/overview.ts";
import { useClock } from "../ui/clock.tsx";
import { Badge } from "../ui/messages.tsx";
import { tidy } from "../ui/numbers.ts";
import { link } from "../ui/route.ts";
import { Because } from "./Because.tsx";

export function CommandRow({ command }: { command: Command }) {
  const clock = useClock();
  const overview = useOverview();
  return (
    <li class="command">
      <time class="muted">
        {clock.day(command.time)}, {clock.second(command.time)}
      </time>
      <span class="sent">
        <b>{command.item}</b>
        <Badge tone={command.value === "ON" ? "on" : "plain"}>{tidy(command.value)}</Badge>
        {command.dryRun && <Badge tone="warn">Dry run</Badge>}
      </span>
      <span class="muted">
        <Because command={command} />
      </span>
      {command.ruleSet && (
        <a class="roomy" href={link("rules", { id: command.ruleSet })}>
          {nameOf(overview, command.ruleSet)}
        </a>
      )}
    </li>
  );
}
