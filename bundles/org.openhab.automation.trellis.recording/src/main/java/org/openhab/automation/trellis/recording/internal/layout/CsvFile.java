package org.openhab.automation.trellis.recording.internal.layout;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** A file split into records at one separator. */
final class CsvFile implements Grid {
    private static final String SEPARATORS = ",;\t|";

    private final Content content;
    private final char separator;
    private List<Line> sample = List.of();
    /** FastCSV reads quotes after a space only with its slower parser. */
    private boolean spaceBeforeQuotes;

    private CsvFile(Content content, char separator) {
        this.content = content;
        this.separator = separator;
    }

    /** The file as each separator would split it, leaving out those with which it cannot be read at all. */
    static List<CsvFile> bySeparator(Content content) throws IOException {
        List<CsvFile> files = new ArrayList<>();
        IOException first = null;
        for (char separator : SEPARATORS.toCharArray()) {
            CsvFile file = new CsvFile(content, separator);
            try {
                file.takeSample();
                files.add(file);
            } catch (IOException e) {
                first = first == null ? e : first;
            }
        }
        if (first != null && files.stream().allMatch(file -> Grid.widest(file.sample) < 2)) {
            throw first;
        }
        return files;
    }

    @Override
    public String kind() {
        return separator == '\t' ? "TSV" : "CSV";
    }

    @Override
    public CellValues.Origin origin() {
        return separator == ',' ? CellValues.Origin.COMMA_TABLE : CellValues.Origin.OTHER_TABLE;
    }

    @Override
    public List<Line> sample() {
        return sample;
    }

    @Override
    public void forEach(Lines lines) throws IOException {
        CsvRecordHandler handler = CsvRecordHandler.of(limits ->
                limits.maxFields(MAX_COLUMNS).maxFieldSize(Content.MAX_LINE).maxRecordSize(Content.MAX_LINE));
        long line = 0;
        try (CsvReader<CsvRecord> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(!spaceBeforeQuotes)
                .trimWhitespacesAroundQuotes(spaceBeforeQuotes)
                .maxBufferSize(Content.MAX_LINE)
                .build(handler, content.bytes(), content.charset())) {
            for (CsvRecord record : reader) {
                line = record.getStartingLineNumber();
                if (!Row.isBlank(record.getFields()) && !lines.accept(new Line(record.getFields(), line))) {
                    return;
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            throw new IOException(
                    (line == 0 ? "the first row" : "the row after line " + line) + " has a misplaced quote, or is past"
                            + " the limit of " + MAX_COLUMNS + " columns or " + Content.MAX_LINE + " characters",
                    e);
        }
    }

    @Override
    public void check(Line line, int width) throws IOException {
        for (String cell : line.cells()) {
            int lineEnd = Math.max(cell.indexOf('\n'), cell.indexOf('\r'));
            if (lineEnd >= 0 && cell.chars().filter(c -> c == separator).count() >= width - 1) {
                throw new IOException("a quote opens on line " + line.number()
                        + " and takes in the rows after it. Close it or remove it.");
            }
        }
    }

    private void takeSample() throws IOException {
        sample = Grid.sampleOf(this);
        if (!spaceBeforeQuotes
                && sample.stream().flatMap(line -> line.cells().stream()).anyMatch(c -> c.startsWith(" \""))) {
            spaceBeforeQuotes = true;
            takeSample();
        }
    }
}
