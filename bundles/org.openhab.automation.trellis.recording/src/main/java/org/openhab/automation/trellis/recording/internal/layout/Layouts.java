package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells which layout a file has. */
public final class Layouts {
    private static final Pattern JSON = Pattern.compile("\\{|\\[[\\s\\[]*[{\\]]");
    private static final Pattern WRAPPED_JSON = Pattern.compile("(?:```|//).*\\s+[{\\[]");
    private static final Pattern XML = Pattern.compile("\uFFFD{0,2}\0?<\0?(?:[?!]|(?:\\w+:)?(?:gpx|kml)[\\s>])");
    private static final Pattern BINARY = Pattern.compile("(?s).{0,500}\0{8}");

    private Layouts() {}

    public static Table of(Content content, Hints hints) throws IOException {
        if (!ZipArchive.recognises(content.head())) {
            return unpacked(content, hints);
        }
        ZipArchive archive = content.own(ZipArchive.of(content));
        if (archive.isWorkbook()) {
            return Workbook.of(content, archive, hints);
        }
        try (InputStream file = archive.open(archive.recording())) {
            return unpacked(content.own(Content.of(file, content.charset(), content.maxBytes())), hints);
        }
    }

    private static Table unpacked(Content content, Hints hints) throws IOException {
        String head = content.head();
        if (head.isEmpty()) {
            throw new IOException("it is empty");
        }
        if (XML.matcher(head).lookingAt()) {
            return Tracks.of(content, head, hints);
        }
        if (ZipArchive.recognises(head) || BINARY.matcher(head).lookingAt()) {
            throw new IOException(
                    "this is a binary file, such as an .xls workbook or a logger's own. Export it as CSV or"
                            + " .xlsx.");
        }
        if (JSON.matcher(head).lookingAt()) {
            if (PersistenceJson.recognises(head)) {
                return new PersistenceJson(content, hints);
            }
            if (JsonColumns.recognises(head)) {
                return new JsonColumns(content);
            }
            return JsonByTime.recognises(head) ? new JsonByTime(content, hints) : new JsonRows(content, head, hints);
        }
        if (WRAPPED_JSON.matcher(head).lookingAt()) {
            throw new IOException("a comment or a code fence stands before the JSON. Remove it.");
        }
        if (EventsLog.recognises(head)) {
            return new EventsLog(content);
        }
        List<CsvFile> files = CsvFile.bySeparator(content);
        for (CsvFile file : files) {
            if (InfluxCsv.recognises(file)) {
                return new InfluxCsv(file, hints);
            }
        }
        List<Grid> grids = new ArrayList<>(files);
        Optional<Header> header = Header.find(grids, hints);
        if (header.filter(found -> found.isAtLeast(Header.Likelihood.ABOVE_TIMES))
                .isEmpty()) {
            grids.add(new AlignedText(content));
            header = Header.find(grids, hints);
        }
        return new GridTable(orAbsent(header, grids), GridTable.Elsewhere.NOTHING, hints);
    }

    /** The header that was found, unless the table more likely has none. */
    static Header orAbsent(Optional<Header> header, List<? extends Grid> grids) throws IOException {
        return header.filter(found -> found.isAtLeast(Header.Likelihood.ABOVE_DATA))
                .or(() -> Header.absent(grids))
                .or(() -> header)
                .orElseThrow(() -> new IOException("no header was found. A recording is a table whose first"
                        + " row names its columns, such as time,source,value; an events.log; JSON; GPX; or KML."));
    }
}
