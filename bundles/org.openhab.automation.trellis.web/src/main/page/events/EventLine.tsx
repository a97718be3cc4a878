import type { FarmEvent } from "../api/types.ts";
import { percent } from "../ui/numbers.ts";

/** The confidence, or both its bounds where they can be told apart. */
export function sureness({ confidence, upper }: FarmEvent): string {
  const [low, high] = [percent(confidence), percent(upper ?? confidence)];
  return low === high ? low : `${low} to ${high}`;
}

export function Ring({ event }: { event: FarmEvent }) {
  return (
    <svg class={event.phase === "cleared" ? "ring cleared" : "ring"} viewBox="0 0 20 20" aria-hidden="true">
      <circle cx={10} cy={10} r={8} />
      <circle cx={10} cy={10} r={8} pathLength={1} stroke-dasharray={`${event.confidence} 1`} />
    </svg>
  );
}

/** What a row of a list says about an event. */
export function EventLine({ event, detail }: { event: FarmEvent; detail: string }) {
  return (
    <>
      <strong>
        {event.event} {event.phase && <span class={`phase ${event.phase}`}>{event.phase}</span>}
      </strong>
      <span class="confidence">
        {sureness(event)}
        <Ring event={event} />
      </span>
      <small>{event.group ? `${event.group} · ${detail}` : detail}</small>
    </>
  );
}
