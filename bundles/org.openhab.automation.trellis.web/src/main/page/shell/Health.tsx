import { useState } from "preact/hooks";
import type { Overview } from "../api/types.ts";
import { useClock } from "../ui/clock.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Banner } from "../ui/messages.tsx";
import { plural } from "../ui/numbers.ts";

/** Trouble that belongs to no single rule set. Once dismissed, it stays away until there is more. */
export function Health({ overview }: { overview: Overview }) {
  const clock = useClock();
  const [dismissed, setDismissed] = useState("");
  const lines = [
    ...(overview.standingDown ? [overview.standingDown] : []),
    ...(overview.started ? [] : ["The rules are waiting for openHAB to finish starting."]),
    ...(overview.dropped ? [`${plural(overview.dropped, "reading")} came too fast and had to be dropped.`] : []),
    ...overview.notices.slice(0, 3).map((notice) => `${clock.moment(notice.time)}: ${notice.message}`),
  ];
  if (lines.length === 0 || lines.join() === dismissed) {
    return null;
  }
  return (
    <div class="health">
      <Banner tone="warn">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Banner>
      <IconButton icon="close" label="Dismiss" onClick={() => setDismissed(lines.join())} />
    </div>
  );
}
