package org.openhab.automation.trellis.recording.internal.layout;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/**
 * Columns that are parted by spaces. The lines of data show how many there are and where they stand. A line with as many
 * words is read in order; in any other, such as a header or a row with a gap, a word belongs to the column that it is
 * over.
 */
final class AlignedText implements Grid {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[^\\s\"]+");

    private final Content content;
    private final List<Span> columns = new ArrayList<>();
    private final List<Line> sample;

    private record Span(int from, int to) {
        /** The characters that both cover; less than 0 by the gap between them. */
        int overlap(Span other) {
            return Math.min(to, other.to) - Math.max(from, other.from);
        }
    }

    private record Word(String text, Span span) {}

    AlignedText(Content content) throws IOException {
        this.content = content;
        List<List<Word>> data;
        try (BufferedReader text = content.text(true)) {
            data = text.lines()
                    .limit(SAMPLE_LINES)
                    .map(AlignedText::words)
                    .takeWhile(words -> words.size() * SAMPLE_LINES < SAMPLE_CELLS)
                    .filter(AlignedText::isData)
                    .toList();
        }
        data.stream().collect(Collectors.groupingBy(List::size)).values().stream()
                .max(Comparator.<List<List<Word>>>comparingInt(List::size)
                        .thenComparingInt(alike -> alike.get(0).size()))
                .ifPresent(commonest -> commonest.forEach(this::widen));
        sample = columns.isEmpty() ? List.of() : Grid.sampleOf(this);
    }

    @Override
    public String kind() {
        return "aligned text";
    }

    @Override
    public CellValues.Origin origin() {
        return CellValues.Origin.OTHER_TABLE;
    }

    @Override
    public List<Line> sample() {
        return sample;
    }

    @Override
    public void forEach(Lines lines) throws IOException {
        try (BufferedReader text = content.text(true)) {
            long number = 1;
            for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                List<Word> words = words(line);
                if (!words.isEmpty() && !lines.accept(new Line(cells(words), number))) {
                    return;
                }
            }
        }
    }

    private void widen(List<Word> words) {
        for (int i = 0; i < words.size(); i++) {
            Span span = words.get(i).span();
            if (i == columns.size()) {
                columns.add(span);
            }
            Span known = columns.get(i);
            columns.set(i, new Span(Math.min(known.from(), span.from()), Math.max(known.to(), span.to())));
        }
    }

    private List<String> cells(List<Word> words) {
        List<String> inOrder = words.stream().map(Word::text).toList();
        boolean data = isData(words);
        // The upper line of a header is indented, and may have as many words by chance.
        if (words.size() == columns.size()
                && (data || words.get(0).span().from() < columns.get(1).from())) {
            return inOrder;
        }
        String[] cells = new String[columns.size()];
        Arrays.fill(cells, "");
        int column = 0;
        for (Word word : words) {
            while (column + 1 < cells.length
                    && columns.get(column + 1).overlap(word.span())
                            > columns.get(column).overlap(word.span())) {
                column++;
            }
            boolean between = columns.get(column).overlap(word.span()) <= 0;
            // Headings are aligned to the right, so a word between two columns begins the next heading.
            if (!data && between && !cells[column].isEmpty() && column + 1 < cells.length) {
                column++;
            }
            boolean fits = cells[column].isEmpty() && !between;
            if (fits || !data) {
                cells[column] = (cells[column] + " " + word.text()).strip();
            } else if (column + 1 < cells.length || Line.isData(word.text())) {
                // Its columns cannot be told, and a row that is too wide is reported. A remark at the end is no such
                // word.
                return Stream.concat(Arrays.stream(cells), inOrder.stream()).toList();
            }
        }
        return List.of(cells);
    }

    private static List<Word> words(String line) {
        return WORD.matcher(line)
                .results()
                .filter(word -> !word.group().equals("#"))
                .limit(MAX_COLUMNS)
                .map(word -> new Word(word.group().replace("\"", ""), new Span(word.start(), word.end())))
                .toList();
    }

    private static boolean isData(List<Word> words) {
        long data = words.stream()
                .filter(word -> Line.isData(word.text().replaceFirst("[*#]$", "")) || CellValues.isAbsent(word.text()))
                .count();
        return words.size() > 1 && 2 * data >= words.size();
    }
}
