import { CommandRow } from "../actuators/CommandRow.tsx";
import type { Command } from "../api/actuatorTypes.ts";
import { get } from "../api/client.ts";
import { usePoll } from "../api/usePoll.ts";
import { Empty, Pending } from "../ui/messages.tsx";
import { linkWith } from "../ui/route.ts";
import { Filters, filtersOf } from "./Filters.tsx";

/** As many as the server gives at once. */
const PAGE = 200;

export function Commands({ query }: { query: URLSearchParams }) {
  const before = query.get("before");
  const filters = { ...filtersOf(query), ...(before && { before }) };
  const { data, error } = usePoll(JSON.stringify(filters), () => get<Command[]>("commands", filters), 3000);
  return (
    <>
      <Filters query={query} />
      {!data && <Pending error={error} />}
      {data?.length === 0 && (
        <Empty
          icon="power"
          title={Object.keys(filters).length ? "No command matches" : "Nothing has been switched yet"}
        >
          <p>What the rules' actions send, or would send in a dry run, is listed here.</p>
        </Empty>
      )}
      {!!data?.length && (
        <ul class="card scroll commands" aria-label="Commands, newest first">
          {data.map((command) => (
            <CommandRow key={command.id} command={command} />
          ))}
          {data.length === PAGE && (
            <li class="aside">
              <a class="button" href={linkWith({ before: String(data.at(-1)?.id) })}>
                Earlier commands
              </a>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
