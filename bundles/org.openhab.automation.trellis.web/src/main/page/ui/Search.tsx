import { useEffect, useRef } from "preact/hooks";
import { remember } from "./route.ts";

const TYPING_PAUSE = 200;

/** A field for the address's `search`, which follows it whenever typing pauses. */
export function Search({ query, label }: { query: URLSearchParams; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>();
  const search = query.get("search") ?? "";
  useEffect(() => {
    if (input.current && timer.current === undefined) {
      input.current.value = search;
    }
  }, [search]);
  useEffect(() => () => clearTimeout(timer.current), []);
  const typed = () => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      timer.current = undefined;
      remember({ search: input.current?.value });
    }, TYPING_PAUSE);
  };
  return <input ref={input} type="search" placeholder={label} aria-label={label} onInput={typed} />;
}
