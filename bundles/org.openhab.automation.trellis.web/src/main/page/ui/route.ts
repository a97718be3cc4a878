import { useEffect, useState } from "preact/hooks";

/** The part of the address after `#/`, such as `events?id=7`. */
export interface Route {
  view: string;
  query: URLSearchParams;
}

/** Changes to the address's parameters; one that is empty or undefined is removed. */
type Changes = Record<string, string | undefined>;

export function link(view: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${view}${search ? `?${search}` : ""}`;
}

export function go(view: string, query: Record<string, string> = {}) {
  location.hash = link(view, query);
}

/** A link to the present view, with its other parameters kept. */
export function linkWith(changes: Changes): string {
  const { view, query } = routeOf(location.hash);
  for (const [name, value] of Object.entries(changes)) {
    if (value) {
      query.set(name, value);
    } else {
      query.delete(name);
    }
  }
  return link(view, Object.fromEntries(query));
}

/** Keeps a filter or a choice in the address, where Back finds it again. It adds no step to the browser's history. */
export function remember(changes: Changes) {
  history.replaceState(null, "", linkWith(changes));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return routeOf(hash);
}

function routeOf(hash: string): Route {
  const [view = "", search] = hash.slice(2).split("?");
  return { view, query: new URLSearchParams(search) };
}
