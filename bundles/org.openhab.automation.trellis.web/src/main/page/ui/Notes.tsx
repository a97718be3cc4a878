/** Sentences under a heading, or nothing if there are none. */
export function Notes({ title, notes }: { title: string; notes: string[] }) {
  return notes.length === 0 ? null : (
    <section>
      <h3>{title}</h3>
      <ul class="notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
