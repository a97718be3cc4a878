import { useMemo } from "preact/hooks";
import { get } from "../api/client.ts";
import type { Item } from "../api/types.ts";
import { usePoll } from "../api/usePoll.ts";

/** The names of the host's Items, as suggestions for the field whose `list` is this id. */
export function ItemNames({ id }: { id: string }) {
  const { data } = usePoll("items", () => get<Item[]>("items"));
  return useMemo(
    () => (
      <datalist id={id}>
        {data?.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    ),
    [data, id],
  );
}
