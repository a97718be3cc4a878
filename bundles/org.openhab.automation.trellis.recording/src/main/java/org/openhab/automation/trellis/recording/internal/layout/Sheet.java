package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** One sheet of an .xlsx workbook. Dates become ISO 8601, and a formula gives the value that was saved with it. */
final class Sheet implements Grid {
    /** The built-in formats of dates and times, with those of East Asia. */
    private static final Pattern DATE_FORMAT_ID = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\\\.|[_*].|\\[[^\\]]{3,}]|General");
    private static final Pattern DATE_LETTER = Pattern.compile("(?i)[ydhs]");
    private static final double LAST_DAY = 2_958_465;

    private final org.dhatim.fastexcel.reader.Sheet sheet;
    private final List<Line> sample;
    private final Map<Integer, Format> formats = new HashMap<>();

    private enum Format {
        NUMBER,
        PERCENT,
        TIME
    }

    /** A sheet of which nothing has been read yet. */
    record Tab(org.dhatim.fastexcel.reader.Sheet sheet) {
        String name() {
            return sheet.getName();
        }

        boolean isHidden() {
            return sheet.getVisibility() != SheetVisibility.VISIBLE;
        }

        Sheet open() throws IOException {
            return new Sheet(sheet);
        }
    }

    private Sheet(org.dhatim.fastexcel.reader.Sheet sheet) throws IOException {
        this.sheet = sheet;
        sample = Grid.sampleOf(this);
    }

    /** The workbook's sheets, of which there is at least one, with the hidden ones last. */
    static List<Tab> tabs(Content content, ZipArchive archive) throws IOException {
        WorkbookLimits.check(archive);
        boolean styled =
                archive.entries().stream().anyMatch(entry -> entry.getName().matches("(?i)xl/styles.*"));
        List<Tab> tabs;
        try {
            tabs = content.own(new ReadableWorkbook(archive.file().toFile(), new ReadingOptions(styled, true)))
                    .getSheets()
                    .filter(sheet -> sheet.getName() != null)
                    .map(Tab::new)
                    .sorted(Comparator.comparing(Tab::isHidden))
                    .toList();
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
        if (tabs.isEmpty()) {
            throw damaged(null);
        }
        return tabs;
    }

    static IOException damaged(@Nullable Exception cause) {
        return new IOException("the workbook is damaged. Save it again, as .xlsx or CSV.", cause);
    }

    @Override
    public String kind() {
        return "workbook";
    }

    @Override
    public CellValues.Origin origin() {
        return CellValues.Origin.WORKBOOK;
    }

    @Override
    public List<Line> sample() {
        return sample;
    }

    @Override
    public void forEach(Lines lines) throws IOException {
        try (Stream<Line> rows = fromLibrary(() -> sheet.openStream()
                .map(row -> new Line(row.stream().map(this::text).toList(), row.getRowNum())))) {
            Iterator<Line> each = rows.iterator();
            while (fromLibrary(each::hasNext)) {
                Line line = each.next();
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("reading was cancelled");
                }
                if (line.width() > 0 && !lines.accept(line)) {
                    return;
                }
            }
        }
    }

    /** The library reports damage with unchecked exceptions of many kinds. */
    private static <T> T fromLibrary(Callable<T> call) throws IOException {
        try {
            return call.call();
        } catch (Exception e) {
            throw damaged(e);
        }
    }

    private String text(@Nullable Cell cell) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal exact)) {
            return cell == null ? "" : cell.getText();
        }
        double number = Double.parseDouble(cell.getRawValue());
        if (!Double.isFinite(number)) {
            return exact.signum() < 0 ? "-Inf" : "Inf";
        }
        Integer id = cell.getDataFormatId();
        Format format = id == null
                ? Format.NUMBER
                : formats.computeIfAbsent(id, key -> format(key, cell.getDataFormatString()));
        if (format == Format.TIME && number >= 0 && number <= LAST_DAY) {
            return time(cell.asDate(), number);
        }
        BigDecimal shown = BigDecimal.valueOf(number).movePointRight(format == Format.PERCENT ? 2 : 0);
        return shown.stripTrailingZeros().toPlainString() + (format == Format.PERCENT ? " %" : "");
    }

    /** Fractions of a day that formulas have added up are off by a millisecond or so, which is rounded away. */
    private static String time(LocalDateTime exact, double days) {
        LocalDateTime time = exact.plusNanos(5_000_000);
        time = time.withNano(time.getNano() / 10_000_000 * 10_000_000);
        if (days <= 1) {
            return days == 1 ? "24:00" : time.toLocalTime().toString();
        }
        return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? time.toLocalDate().toString()
                : time.toString();
    }

    private static Format format(int id, @Nullable String code) {
        String symbols = code == null ? "" : LITERAL.matcher(code).replaceAll("");
        if (DATE_FORMAT_ID.matcher(String.valueOf(id)).matches()
                || DATE_LETTER.matcher(symbols).find()) {
            return Format.TIME;
        }
        return symbols.contains("%") ? Format.PERCENT : Format.NUMBER;
    }
}
