import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

export type Tone = "good" | "warn" | "bad" | "on" | "plain";

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Banner({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`banner ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone === "plain" ? "info" : "warning"} />
      <div>{children}</div>
    </div>
  );
}

export function Empty({ icon, title, children }: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Stands in for something that has not loaded, or could not. */
export function Pending({ error }: { error?: Error }) {
  return (
    <div class="pending">
      {error ? (
        <Banner tone="bad">{error.message}</Banner>
      ) : (
        <span class="spinner" role="status" aria-label="Loading" />
      )}
    </div>
  );
}
