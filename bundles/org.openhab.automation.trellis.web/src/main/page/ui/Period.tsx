const PERIODS = { 1: "hour", 6: "6 hours", 24: "24 hours", 168: "7 days", 720: "30 days", 8760: "year" };

/** Chooses how many hours to look back. In a form, it is the field `hours`. */
export function Period({ hours, onChange }: { hours: string; onChange: (hours: string) => void }) {
  return (
    <select name="hours" aria-label="Period" value={hours} onChange={(event) => onChange(event.currentTarget.value)}>
      {Object.entries(PERIODS).map(([value, label]) => (
        <option key={value} value={value}>
          Last {label}
        </option>
      ))}
    </select>
  );
}
