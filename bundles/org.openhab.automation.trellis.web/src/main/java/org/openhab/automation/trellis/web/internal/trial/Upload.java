package org.openhab.automation.trellis.web.internal.trial;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.text.Durations;
import org.openhab.automation.trellis.recording.Input;
import org.openhab.automation.trellis.recording.Inspection;
import org.openhab.automation.trellis.recording.Limits;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.ReadOptions;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.recording.Setting;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/**
 * A request that may bring a recording: one line of JSON, then the bytes of the table of positions and of the files
 * that it lists. They are taken into a temporary file first, so that an upload that stalls keeps no trial waiting.
 */
final class Upload implements Closeable {
    private static final int MAX_MEGABYTES = 64;
    private static final long MAX_BYTES = (long) MAX_MEGABYTES << 20;
    private static final int MAX_FILES = 50;
    private static final Limits LIMITS = new Limits(256L << 20, 2_000_000, 20_000);

    private final JsonNode fields;
    private final List<Input> files = new ArrayList<>();
    private @Nullable Input positions;
    private @Nullable FileChannel spool;

    private Upload(JsonNode fields) {
        this.fields = fields;
    }

    static Upload receive(Request request) throws IOException {
        InputStream body = new BufferedInputStream(request.body());
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = body.read();
                next >= 0 && next != '\n' && line.size() <= Requests.MAX_BYTES;
                next = body.read()) {
            line.write(next);
        }
        Upload upload = new Upload(Requests.parse(line.toByteArray()));
        try {
            upload.receiveFiles(body);
            return upload;
        } catch (IOException | RuntimeException e) {
            upload.close();
            throw e;
        }
    }

    private void receiveFiles(InputStream body) throws IOException {
        if (fields.path("files").size() > MAX_FILES) {
            throw wrongCount();
        }
        if (fields.hasNonNull("positions")) {
            positions = receiveFile(fields.get("positions"), body);
        }
        for (JsonNode file : fields.path("files")) {
            files.add(receiveFile(file, body));
        }
    }

    private Input receiveFile(JsonNode file, InputStream body) throws IOException {
        if (spool == null) {
            spool = FileChannel.open(
                    Files.createTempFile("trellis-upload", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        long start = spool.size();
        double size = Requests.number(file, "size");
        if (size < 0 || start + size > MAX_BYTES) {
            throw Refusal.tooLarge("An upload", MAX_MEGABYTES);
        }
        String name = Requests.text(file, "name");
        if (spool.transferFrom(Channels.newChannel(body), start, (long) size) < (long) size) {
            throw Refusal.invalid("The upload of " + name + " broke off.");
        }
        return Input.of(name, new Part(spool, start, start + (long) size));
    }

    private static Refusal wrongCount() {
        return Refusal.invalid("Choose from 1 to " + MAX_FILES + " files.");
    }

    JsonNode fields() {
        return fields;
    }

    Recording read(Needs needs, ZoneId timezone, TrialLimiter throttle) throws IOException {
        ReadOptions options = options(timezone, throttle);
        if (positions != null) {
            options.positions(positions);
        }
        return Recording.read(files(), needs, options);
    }

    Inspection inspect(ZoneId timezone, TrialLimiter throttle) throws IOException {
        return Inspection.of(files(), options(timezone, throttle));
    }

    private List<Input> files() {
        if (files.isEmpty()) {
            throw wrongCount();
        }
        return files;
    }

    @Override
    public void close() throws IOException {
        if (spool != null) {
            spool.close();
        }
    }

    /** Messages call a setting by the label of its field on the page. */
    private static String label(Setting setting) {
        String label =
                switch (setting) {
                    case TIMEZONE -> "Time zone";
                    case DATE_FORMAT -> "Date format";
                    case TIME_COLUMN -> "Time column";
                    case SOURCE_COLUMN -> "Device column";
                    case COLUMNS -> "Column names";
                    case SHEET -> "Sheet";
                    case DECIMAL_MARK -> "Decimal mark";
                    case ENCODING -> "Encoding";
                    case PERIOD -> "Period";
                };
        return "“" + label + "”";
    }

    private ReadOptions options(ZoneId timezone, TrialLimiter throttle) {
        ReadOptions options = ReadOptions.in(
                        option("timezone").map(Upload::zone).orElse(timezone))
                .wording(Upload::label);
        option("dateFormat").ifPresent(options::dateFormat);
        option("timeColumn").ifPresent(options::timeColumn);
        option("sourceColumn").ifPresent(options::sourceColumn);
        option("columns").ifPresent(names -> options.columns(List.of(names.split("\\s*,\\s*"))));
        option("sheet").ifPresent(options::sheet);
        option("decimalMark").ifPresent(mark -> options.decimalMark(mark.charAt(0)));
        option("encoding").map(Upload::charset).ifPresent(options::encoding);
        option("period")
                .ifPresent(period -> options.counter(
                        Durations.parse(period)
                                .orElseThrow(
                                        () -> Refusal.invalid("'" + period + "' is not a period such as 5 seconds.")),
                        option("start").map(options::parseTime).orElse(0L)));
        return options.limits(LIMITS).progress(rows -> throttle.giveWay());
    }

    private Optional<String> option(String name) {
        return Requests.option(fields, name);
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException e) {
            throw Refusal.invalid("'" + name + "' is not a time zone such as Europe/Amsterdam.");
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("'" + name + "' is not an encoding such as windows-1252.");
        }
    }

    /** One file's bytes in the temporary file. */
    private static final class Part extends InputStream {
        private final FileChannel spool;
        private final long end;
        private long position;

        Part(FileChannel spool, long start, long end) {
            this.spool = spool;
            this.end = end;
            position = start;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (position == end) {
                return -1;
            }
            int read = spool.read(ByteBuffer.wrap(buffer, offset, (int) Math.min(length, end - position)), position);
            position += read;
            return read;
        }
    }
}
