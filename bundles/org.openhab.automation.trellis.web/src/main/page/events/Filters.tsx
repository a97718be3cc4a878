import { useState } from "preact/hooks";
import { get } from "../api/client.ts";
import type { Extent } from "../api/historyTypes.ts";
import { useOverview } from "../api/overview.ts";
import { usePoll } from "../api/usePoll.ts";
import { ItemNames } from "../ui/ItemNames.tsx";
import { remember } from "../ui/route.ts";
import { Search } from "../ui/Search.tsx";

const FILTERS = ["search", "day", "rule", "zone", "item"];

/** The filters that the address holds, as the API takes them. */
export function filtersOf(query: URLSearchParams): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => FILTERS.includes(name)));
}

/** A new filter starts again from the newest command. */
const narrow: typeof remember = (changes) => remember({ ...changes, before: undefined });

/** Narrows the events or the commands that are listed. */
export function Filters({ query }: { query: URLSearchParams }) {
  const { ruleSets } = useOverview();
  const extent = usePoll("extent", () => get<Extent>("history/extent"), 60_000).data;
  const [suggesting, setSuggesting] = useState(false);
  const rules = ruleSets.flatMap(({ activity }) => activity?.rules.map(({ id }) => id) ?? []).sort();
  const choice = (name: string, label: string, options: string[]) => (
    <select
      aria-label={label}
      value={query.get(name) ?? ""}
      onChange={(event) => narrow({ [name]: event.currentTarget.value })}
    >
      <option value="">Any {name}</option>
      {[...new Set([...options, ...query.getAll(name)])].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
  return (
    <search class="filters">
      <Search query={query} label="Search" />
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) {
            input.value = query.get("day") ?? extent?.today ?? "";
          }
        }}
        type="date"
        aria-label="Day"
        title="The newest day shown"
        min={extent?.first}
        onChange={({ currentTarget: { value, validity } }) =>
          validity.valid && narrow({ day: value === extent?.today ? undefined : value })
        }
      />
      {choice("rule", "Rule", rules)}
      {choice("zone", "Zone", extent?.zones ?? [])}
      <input
        key={query.get("item")}
        list="item-names"
        aria-label="Item"
        placeholder="Any Item"
        defaultValue={query.get("item") ?? ""}
        onFocus={() => setSuggesting(true)}
        onChange={(event) => narrow({ item: event.currentTarget.value.trim() })}
      />
      {suggesting && <ItemNames id="item-names" />}
      {FILTERS.some((name) => query.has(name)) && (
        <button
          type="button"
          class="button quiet"
          onClick={() => narrow(Object.fromEntries(FILTERS.map((name) => [name, undefined])))}
        >
          Clear
        </button>
      )}
    </search>
  );
}
