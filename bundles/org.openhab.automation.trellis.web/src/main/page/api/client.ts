import { renewToken, token } from "./session.ts";

/** A call that failed. The status is 0 if no answer came. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function get<T>(route: string, query: Record<string, string> = {}): Promise<T> {
  const search = new URLSearchParams(query).toString();
  return call(search ? `${route}?${search}` : route, { method: "GET" });
}

/** Any files follow the JSON, after a line break. */
export function post<T>(route: string, fields: object, files: File[] = []): Promise<T> {
  const body = new Blob([JSON.stringify(fields), "\n", ...files], { type: "application/octet-stream" });
  return call(route, { method: "POST", body });
}

async function call<T>(route: string, init: RequestInit): Promise<T> {
  let response = await send(route, init);
  if (response.status === 401) {
    renewToken();
    response = await send(route, init);
  }
  // A typed token is kept even so: for a moment as it starts, openHAB refuses good ones too.
  const body = await response.json().catch(() => undefined);
  if (!response.ok || body === undefined) {
    // openHAB's own refusals nest their message.
    throw new Refusal(
      response.status,
      body?.error?.message ?? body?.error ?? `The server answered ${response.status}.`,
    );
  }
  return body;
}

async function send(route: string, init: RequestInit): Promise<Response> {
  const credential = await token();
  const headers: HeadersInit = credential ? { "X-OPENHAB-TOKEN": credential } : {};
  return fetch(`../rest/trellis/${route}`, { ...init, headers }).catch(() => {
    throw new Refusal(0, "Trellis cannot be reached.");
  });
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
