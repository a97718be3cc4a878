import type { ComponentChildren } from "preact";
import type { Farm } from "../api/mapTypes.ts";
import { nameOf, useOverview } from "../api/overview.ts";
import type { Overview } from "../api/types.ts";
import { EventLine } from "../events/EventLine.tsx";
import { link } from "../ui/route.ts";
import { ago } from "../ui/time.ts";

/** The events on the map, each a link to its explanation. */
export function Sightings({ farm, chooseWindow }: { farm: Farm; chooseWindow: ComponentChildren }) {
  const overview = useOverview();
  const longRaised = raisedBeyond(farm, overview);
  const total = farm.events.length + longRaised.length;
  return (
    <section class="card list sightings" aria-label="Events on the map">
      <header>
        <h2>Happening {total > 0 && <small>{total}</small>}</h2>
        {chooseWindow}
      </header>
      <ul class="rows">
        {farm.events.map(({ event, shape, present }) => (
          <li key={[event.ruleSet, event.event, event.group].join()}>
            <a class="row" href={link("events", { id: String(event.id) })}>
              <EventLine
                event={present === undefined ? event : { ...event, confidence: present, upper: undefined }}
                detail={ago(event.time, overview.now) + (shape ? "" : " · no place")}
              />
            </a>
          </li>
        ))}
        {longRaised.map(({ set, rule, group }) => (
          <li key={[set, rule, group].join()}>
            <a class="row" href={link("events", { tab: "why-not", set, rule })}>
              <strong>
                {rule} <span class="phase raised">raised</span>
              </strong>
              <small>{group}</small>
            </a>
          </li>
        ))}
        {total === 0 && <li class="aside">All quiet.</li>}
        {farm.apart.map((id) => (
          <li key={id} class="aside">
            <a href={link("map", { set: id })}>{nameOf(overview, id)}</a> has another origin, and so a map of its own.
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The states that are still raised, although the map has no room for their events, or the history has them no more. */
function raisedBeyond(farm: Farm, overview: Overview) {
  const shown = new Set(farm.events.map(({ event }) => [event.ruleSet, event.event, event.group].join()));
  return overview.ruleSets
    .filter(({ id }) => farm.ruleSets.includes(id))
    .flatMap(({ id: set, activity }) =>
      (activity?.rules ?? []).flatMap(({ id: rule, raisedGroups }) =>
        raisedGroups.map((group) => ({ set, rule, group })),
      ),
    )
    .filter(({ set, rule, group }) => !shown.has([set, rule, group].join()));
}
