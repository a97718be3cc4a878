import type { WhyNot } from "../api/types.ts";
import { unbroken } from "../ui/numbers.ts";

/** How far each group of a rule has got. */
export function Reasons({ groups }: { groups: WhyNot[] }) {
  if (groups.length === 0) {
    return <p class="muted">Nothing has reached this rule yet.</p>;
  }
  return (
    <ul class="notes">
      {groups.map(({ group, reasons }) => (
        <li key={group}>
          {group && <strong>{group}</strong>}
          {reasons.map((reason) => (
            <p key={reason}>{unbroken(reason)}</p>
          ))}
        </li>
      ))}
    </ul>
  );
}
