import type { Total } from "../api/trialTypes.ts";
import { count } from "../ui/numbers.ts";
import { duration } from "../ui/time.ts";

const length = (millis: number) => (millis > 0 ? duration(millis) : "–");

/** What each actuator would have done. With the saved version's totals, those that differ stand beside them. */
export function Totals({ totals, saved }: { totals: Total[]; saved?: Total[] }) {
  const items = [...new Set([...totals, ...(saved ?? [])].map(({ item }) => item))].sort();
  const cell = (item: string, field: Exclude<keyof Total, "item">, text: (amount: number) => string) => {
    const [now, before] = [totals, saved ?? totals].map((all) => all.find((each) => each.item === item)?.[field] ?? 0);
    return (
      <td class="number">
        {text(now ?? 0)}
        {before !== now && <small class="before">saved: {text(before ?? 0)}</small>}
      </td>
    );
  };
  return items.length === 0 ? null : (
    <table class="totals">
      <thead>
        <tr>
          <th>Actuator</th>
          <th class="number">On for</th>
          <th class="number">Starts</th>
          <th class="number">Longest wait</th>
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr key={item}>
            <td>{item}</td>
            {cell(item, "timeOn", length)}
            {cell(item, "starts", count)}
            {cell(item, "longestWait", length)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
