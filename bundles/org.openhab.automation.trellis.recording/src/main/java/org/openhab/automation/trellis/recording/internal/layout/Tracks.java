package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The timed positions of a GPX or KML file. A source is named by its track, waypoint or placemark, or by the file, where
 * that is the name which the rules use or there is no other.
 */
final class Tracks implements Table {
    private static final Columns COLUMNS =
            Columns.fixed(ZoneOffset.UTC, ColumnRole.SOURCE, ColumnRole.LAT, ColumnRole.LON, ColumnRole.Z);
    private static final Pattern ROOT = Pattern.compile("<(?:\\w+:)?(gpx|kml)[\\s>]");
    /** A KML track lists all its times before its positions, so they wait in memory. */
    private static final int MAX_WAITING = 250_000;

    private static final int MAX_CELL_LENGTH = 80;

    private final Content content;
    private final Hints hints;
    private final boolean gpx;
    private final String fileName;

    private Tracks(Content content, Hints hints, boolean gpx) {
        this.content = content;
        this.hints = hints;
        this.gpx = gpx;
        String whole = hints.file().replaceFirst(".*[/\\\\]", "");
        fileName = hints.needed().test(whole)
                ? whole
                : whole.replaceFirst("(?i)\\.(?:gpx|km[lz]|xml)(?:\\.gz|\\.zip)?$", "");
    }

    static Tracks of(Content content, String head, Hints hints) throws IOException {
        Matcher root = ROOT.matcher(head.replace("\0", ""));
        if (!root.find()) {
            throw new IOException("this is XML or HTML, of which only GPX and KML are recordings");
        }
        return new Tracks(content, hints, root.group(1).equals("gpx"));
    }

    @Override
    public String layout() {
        return gpx ? "GPX" : "KML";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        Xml.visit(content, gpx ? new Gpx(rows) : new Kml(rows));
    }

    private Row row(String time, String name, List<String> latLonHeight, long line) {
        boolean byFile =
                name.isEmpty() || (!hints.needed().test(name) && hints.needed().test(fileName));
        List<String> cells = new ArrayList<>(List.of(time, byFile ? fileName : name));
        cells.addAll(latLonHeight);
        return new Row(COLUMNS, cells, line);
    }

    private final class Gpx implements Xml.Visitor {
        private static final Set<String> POINTS = Set.of("trkpt", "rtept", "wpt");
        private static final Set<String> TRACKS = Set.of("trk", "rte");
        private static final Set<String> FIELDS = Set.of("lat", "lon", "ele", "time", "name");

        private final Rows rows;
        private final Map<String, String> point = new HashMap<>();
        private String track = "";

        Gpx(Rows rows) {
            this.rows = rows;
        }

        @Override
        public void value(String parent, String name, String text) {
            if (POINTS.contains(parent) && FIELDS.contains(name)) {
                point.put(name, text);
            } else if (TRACKS.contains(parent) && name.equals("name")) {
                track = text;
            }
        }

        @Override
        public void end(String name, long line) throws IOException {
            if (TRACKS.contains(name)) {
                track = "";
            } else if (POINTS.contains(name)) {
                // A waypoint with no time is a place, not a reading.
                if (point.containsKey("time") || !name.equals("wpt")) {
                    List<String> place = List.of(field("lat"), field("lon"), field("ele"));
                    rows.row(row(field("time"), name.equals("wpt") ? field("name") : track, place, line));
                }
                point.clear();
            }
        }

        private String field(String name) {
            return point.getOrDefault(name, "");
        }
    }

    private final class Kml implements Xml.Visitor {
        private final Rows rows;
        private final Deque<String> times = new ArrayDeque<>();
        private final Deque<String> places = new ArrayDeque<>();
        private String placemark = "";
        private String stamp = "";
        private String point = "";

        Kml(Rows rows) {
            this.rows = rows;
        }

        @Override
        public void value(String parent, String name, String text) throws IOException {
            switch (parent + "/" + name) {
                case "Placemark/name" -> placemark = text;
                case "TimeStamp/when", "TimeSpan/begin" -> stamp = text;
                case "Point/coordinates" -> point = text;
                case "Track/when" -> times.add(cut(text));
                case "Track/coord" -> places.add(cut(text));
                default -> {}
            }
            if (times.size() + places.size() > 2 * MAX_WAITING) {
                throw new IOException("a track has more than the limit of " + MAX_WAITING + " points");
            }
        }

        @Override
        public void end(String name, long line) throws IOException {
            if (name.equals("Track")) {
                if (times.size() != places.size()) {
                    throw new IOException("the track that ends on line " + line + " has " + times.size()
                            + " times, but " + places.size() + " positions");
                }
                while (!times.isEmpty()) {
                    give(times.pop(), places.pop(), line);
                }
            } else if (name.equals("Placemark") || name.equals("Folder")) {
                if (!stamp.isEmpty() && !point.isEmpty()) {
                    give(stamp, point, line);
                }
                placemark = "";
                stamp = "";
                point = "";
            }
        }

        /** KML has the longitude first. */
        private void give(String time, String place, long line) throws IOException {
            List<String> parts = new ArrayList<>(List.of(place.split("[,\\s]+", 3)));
            parts.add("");
            Collections.swap(parts, 0, 1);
            rows.row(row(time, placemark, parts, line));
        }

        private static String cut(String text) {
            return text.length() > MAX_CELL_LENGTH ? text.substring(0, MAX_CELL_LENGTH) + "…" : text;
        }
    }
}
