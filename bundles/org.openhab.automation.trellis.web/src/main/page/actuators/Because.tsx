import type { Cause, Command } from "../api/actuatorTypes.ts";
import { link } from "../ui/route.ts";

/** The words before and after the event's name. */
const REASONS: Record<Command["reason"], [string, string]> = {
  demand: ["for ", ""],
  cleared: ["because ", " ended"],
  maxon: ["because the time allowed for ", " was up"],
  displaced: ["because something more urgent took its place from ", ""],
  master: ["as the supply for ", ""],
  repeat: ["sent again for ", ""],
};

/** Why a command went out, with a link to its event. */
export function Because({ command }: { command: Command }) {
  const [before, after] = REASONS[command.reason];
  return (
    <>
      {before}
      <EventLink cause={command} />
      {after}
    </>
  );
}

export function EventLink({ cause }: { cause: Cause }) {
  const name = cause.group ? `${cause.event} (${cause.group})` : cause.event || "a rule";
  return cause.historyId ? <a href={link("events", { id: String(cause.historyId) })}>{name}</a> : name;
}
