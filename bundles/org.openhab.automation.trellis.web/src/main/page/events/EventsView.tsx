import { link } from "../ui/route.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { Commands } from "./Commands.tsx";
import { filtersOf } from "./Filters.tsx";
import { History } from "./History.tsx";
import { WhyNotView } from "./WhyNotView.tsx";

const HISTORY = { key: "history", label: "History", View: History };
const TABS = [
  HISTORY,
  { key: "commands", label: "Commands", View: Commands },
  { key: "why-not", label: "Why not", View: WhyNotView },
];

export function EventsView({ query }: { query: URLSearchParams }) {
  const { key: shown, View } = TABS.find((tab) => tab.key === query.get("tab")) ?? HISTORY;
  return (
    <>
      <Tabs
        label="Events"
        tabs={TABS.map(({ key, label }) => ({
          label,
          href: link("events", { ...(key !== "why-not" && shown !== "why-not" && filtersOf(query)), tab: key }),
          current: key === shown,
        }))}
      />
      <View query={query} />
    </>
  );
}
