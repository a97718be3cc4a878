import type { Actuator } from "../api/actuatorTypes.ts";
import { get } from "../api/client.ts";
import { usePoll } from "../api/usePoll.ts";
import { Banner, Pending } from "../ui/messages.tsx";
import { tidy } from "../ui/numbers.ts";

/** What becomes of the actuators that a rule set commands, if it stops now. */
export function Consequences({ ruleSet }: { ruleSet: string }) {
  const { data, error } = usePoll(ruleSet, () => get<Actuator[]>("actuators"), 2000);
  if (!data) {
    return <Pending error={error} />;
  }
  const held = data.filter(({ dryRun, command }) => !dryRun && command?.ruleSet === ruleSet);
  const sent = held.flatMap(({ item, onEnd }) => (onEnd === undefined ? [] : [`${item} will be sent ${tidy(onEnd)}.`]));
  const staying = held.filter(({ on, onEnd }) => on && onEnd === undefined);
  return (
    <div class="stack consequences">
      {staying.length > 0 && (
        <Banner tone="warn">
          {staying.map(({ item, command }) => `${item} will stay ${tidy(command?.value ?? "on")}.`).join("\n")}
        </Banner>
      )}
      {sent.length > 0 && <Banner tone="plain">{sent.join("\n")}</Banner>}
      {sent.length + staying.length === 0 && <p class="muted">It has nothing switched on just now.</p>}
    </div>
  );
}
