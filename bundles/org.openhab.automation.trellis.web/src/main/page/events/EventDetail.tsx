import { get } from "../api/client.ts";
import type { Episode } from "../api/historyTypes.ts";
import { nameOf, useOverview } from "../api/overview.ts";
import type { Explained, FarmEvent } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";
import { InZone, useClock } from "../ui/clock.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Pending } from "../ui/messages.tsx";
import { percent } from "../ui/numbers.ts";
import { link, linkWith } from "../ui/route.ts";
import { Explanation } from "./Explanation.tsx";

/** An explanation's sentences are on its rule set's clock, so all of it is. */
export function EventDetail({ id, episode }: { id: string; episode?: Episode }) {
  const { ruleSets, timezone } = useOverview();
  const { data, error } = usePoll(id, () => get<Explained>("event", { id }));
  const zone = ruleSets.find((each) => each.id === data?.event.ruleSet)?.activity?.timezone ?? timezone;
  return (
    <InZone zone={zone}>
      <section class="card detail" aria-label="Explanation">
        <header class="toolbar ruled">
          <a class="button quiet square back" href={linkWith({ id: undefined })} aria-label="All events">
            <Icon name="back" />
          </a>
          {data && <Title event={data.event} zone={zone} />}
        </header>
        {data ? (
          <div class="scroll sections">
            {episode && episode.members.length > 1 && <Members episode={episode} id={id} />}
            <Explanation {...data} />
          </div>
        ) : (
          <Pending error={error} />
        )}
      </section>
    </InZone>
  );
}

function Title({ event, zone }: { event: FarmEvent; zone: string }) {
  const overview = useOverview();
  return (
    <div class="title">
      <h2>{event.group ? `${event.event} (${event.group})` : event.event}</h2>
      <small>
        {useClock().moment(event.time)} {zone !== overview.timezone && `(${zone})`} ·{" "}
        <a href={link("rules", { id: event.ruleSet })}>{nameOf(overview, event.ruleSet)}</a>
      </small>
    </div>
  );
}

/** The other events of an episode. */
function Members({ episode, id }: { episode: Episode; id: string }) {
  const clock = useClock();
  return (
    <nav class="members" aria-label="The events of this episode">
      {episode.members.map((member) => (
        <a
          key={member.id}
          class="badge"
          href={linkWith({ id: String(member.id) })}
          aria-current={String(member.id) === id}
        >
          {clock.minute(member.time)} · {member.phase ?? percent(member.confidence)}
        </a>
      ))}
    </nav>
  );
}
