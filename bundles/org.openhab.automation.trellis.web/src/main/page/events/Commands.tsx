import { CommandRow } from "../actuators/CommandRow.tsx";
import { get } from "../api/client.ts";
import type { CommandPage } from "../api/historyTypes.ts";
import { usePoll } from "../api/usePoll.ts";
import { useClock } from "../ui/clock.tsx";
import { Empty, Pending } from "../ui/messages.tsx";
import { linkWith } from "../ui/route.ts";
import { Filters, filtersOf } from "./Filters.tsx";

export function Commands({ query }: { query: URLSearchParams }) {
  const before = query.get("before");
  const filters = { ...filtersOf(query), ...(before && { before }) };
  const { data, error } = usePoll(JSON.stringify(filters), () => get<CommandPage>("history/commands", filters), 3000);
  const { moment } = useClock();
  return (
    <>
      <Filters query={query} />
      {!data && <Pending error={error} />}
      {data?.commands.length === 0 && !data.older && (
        <Empty
          icon="power"
          title={Object.keys(filters).length ? "No command matches" : "Nothing has been switched yet"}
        >
          <p>What the rules' actions send, or would send in a dry run, is listed here.</p>
        </Empty>
      )}
      {data && (data.commands.length > 0 || data.older) && (
        <ul class="card scroll commands" aria-label="Commands, newest first">
          {data.commands.map((command) => (
            <CommandRow key={command.id} command={command} />
          ))}
          {data.older && data.commands.length === 0 && (
            <li class="aside">No command since {moment(data.older.time)} matches.</li>
          )}
          {data.older && (
            <li class="aside">
              <a class="button" href={linkWith({ before: String(data.older.id) })}>
                Earlier commands
              </a>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
