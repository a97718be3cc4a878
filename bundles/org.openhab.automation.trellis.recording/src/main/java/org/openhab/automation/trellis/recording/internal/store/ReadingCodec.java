package org.openhab.automation.trellis.recording.internal.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Packs a reading, less its time, into a few bytes. Only the codec that wrote the bytes can read them. */
final class ReadingCodec {
    private static final int CONFIDENCE = 1;
    private static final int PLACE = 2;
    private static final int FIELDS = 4;
    private static final int GUESS = 8;
    private static final int FORECAST = 16;

    private static final byte QUANTITY = 0;
    private static final byte TEXT = 1;
    private static final byte POINT = 2;
    private static final byte LOCATION = 3;
    private static final byte OTHER = 4;
    /** Room for all that is written between two texts, which ask for their own. */
    private static final int HEADROOM = 128;

    private final Numbering<String> names = new Numbering<>();
    private final Numbering<Unit> units = new Numbering<>();
    private ByteBuffer out = ByteBuffer.allocate(2 * HEADROOM);

    /** The bytes, in a buffer that the next call reuses. */
    ByteBuffer write(Reading reading) {
        Span valid = reading.valid();
        int flags = (Double.isNaN(reading.confidence()) ? 0 : CONFIDENCE)
                | (reading.place() instanceof Value.Missing ? 0 : PLACE)
                | (reading.fields().isEmpty() ? 0 : FIELDS)
                | (reading.guess() ? GUESS : 0)
                | (valid == null ? 0 : FORECAST);
        out.clear().put((byte) flags).putInt(names.numberOf(reading.source()));
        put(reading.value());
        if (valid != null) {
            out.putLong(valid.begin());
        }
        if ((flags & CONFIDENCE) != 0) {
            out.putDouble(reading.confidence());
        }
        if ((flags & PLACE) != 0) {
            put(reading.place());
        }
        if ((flags & FIELDS) != 0) {
            out.putInt(reading.fields().size());
            reading.fields().forEach((name, value) -> {
                out.putInt(names.numberOf(name));
                put(value);
            });
        }
        return out.flip();
    }

    Reading read(long time, ByteBuffer in) {
        int flags = in.get();
        String source = names.get(in.getInt());
        Value value = value(in);
        if ((flags & FORECAST) != 0) {
            return Reading.forecast(time, source, in.getLong(), value);
        }
        double confidence = (flags & CONFIDENCE) == 0 ? Reading.UNSTATED : in.getDouble();
        Value place = (flags & PLACE) == 0 ? Value.MISSING : value(in);
        Map<String, Value> fields = (flags & FIELDS) == 0 ? Map.of() : fields(in);
        return new Reading(time, source, value, confidence, place, fields, (flags & GUESS) != 0);
    }

    private void put(Value value) {
        reserve(0);
        if (value instanceof Value.Quantity quantity) {
            out.put(QUANTITY).putDouble(quantity.amount()).putInt(units.numberOf(quantity.unit()));
        } else if (value instanceof Value.Point point) {
            Position at = point.position();
            out.put(POINT).putDouble(at.x()).putDouble(at.y()).putDouble(at.z());
        } else if (value instanceof Value.Location location) {
            Coordinates at = location.coordinates();
            out.put(LOCATION).putDouble(at.lat()).putDouble(at.lon()).putDouble(at.altitude());
        } else if (value instanceof Value.Text text) {
            put(TEXT, text.text());
        } else {
            put(OTHER, Values.encode(value));
        }
    }

    private void put(byte kind, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        reserve(bytes.length);
        out.put(kind).putInt(bytes.length).put(bytes);
    }

    private void reserve(int bytes) {
        if (out.remaining() < bytes + HEADROOM) {
            out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
        }
    }

    private Map<String, Value> fields(ByteBuffer in) {
        Map<String, Value> fields = new HashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            fields.put(names.get(in.getInt()), value(in));
        }
        return Collections.unmodifiableMap(fields);
    }

    private Value value(ByteBuffer in) {
        return switch (in.get()) {
            case QUANTITY -> new Value.Quantity(in.getDouble(), units.get(in.getInt()));
            case POINT -> new Value.Point(new Position(in.getDouble(), in.getDouble(), in.getDouble()));
            case LOCATION -> new Value.Location(new Coordinates(in.getDouble(), in.getDouble(), in.getDouble()));
            case TEXT -> new Value.Text(text(in));
            default -> Values.decode(text(in));
        };
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static final class Numbering<T> {
        private final Map<T, Integer> numbers = new HashMap<>();
        private final List<T> items = new ArrayList<>();

        int numberOf(T item) {
            Integer number = numbers.get(item);
            if (number == null) {
                number = items.size();
                numbers.put(item, number);
                items.add(item);
            }
            return number;
        }

        T get(int number) {
            return items.get(number);
        }
    }
}
