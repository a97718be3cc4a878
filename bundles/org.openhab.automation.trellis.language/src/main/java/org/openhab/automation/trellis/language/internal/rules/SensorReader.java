package org.openhab.automation.trellis.language.internal.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.plan.Accuracy;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.syntax.Constants;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;

/** Reads a sensor's keys, from XML or metadata alike. A key with a mistake is reported and left unsaid. */
public final class SensorReader {
    private final String id;
    private final Map<String, Fragment> keys;
    private final BiConsumer<Fragment, String> errors;
    private final BiConsumer<Fragment, String> warnings;

    private SensorReader(
            String id,
            Map<String, Fragment> keys,
            BiConsumer<Fragment, String> errors,
            BiConsumer<Fragment, String> warnings) {
        this.id = id;
        this.keys = keys;
        this.errors = errors;
        this.warnings = warnings;
    }

    /** Each receiver takes the value at fault and a message that names its key and the sensor. */
    public static Sensor read(
            String id,
            Map<String, Fragment> keys,
            BiConsumer<Fragment, String> errors,
            BiConsumer<Fragment, String> warnings) {
        return new SensorReader(id, keys, errors, warnings).sensor();
    }

    private Sensor sensor() {
        Optional<Unit> unit = get("unit", Scalars::unit);
        Optional<Value.Quantity> min = get("min", text -> measured(text, unit));
        Optional<Value.Quantity> max = get("max", text -> above(min, measured(text, unit), text));
        Optional<Double> radius = get("radius", text -> notNegative(Scalars.metres(text), "radius", text));
        Optional<Area> area = get("area", text -> {
            refuseWith("radius", text);
            return Constants.area(text, false);
        });

        return new Sensor(
                id,
                place(),
                radius.orElse(null),
                area.orElse(null),
                get("zone", Fragment::text).orElse(null),
                names("group"),
                get("confidence", Scalars::probability).orElse(null),
                get("confidenceitem", Fragment::text).orElse(null),
                get("positionitem", Fragment::text).orElse(null),
                get("reliability", Scalars::probability).orElse(null),
                get("sigma", text -> amount(text, unit, "sigma")).orElse(null),
                get("optimistic", Scalars::flag).orElse(null),
                unit.orElse(null),
                min.orElse(null),
                max.orElse(null),
                get("maxstep", text -> amount(text, unit, "maxstep")).orElse(null),
                get("maxage", Scalars::positiveDuration).orElse(null),
                names("tag"),
                get("location", Fragment::text).orElse(null),
                accuracy(unit));
    }

    private Set<String> names(String key) {
        return get(key, Scalars::list).orElse(List.of()).stream()
                .map(Fragment::text)
                .collect(Collectors.toUnmodifiableSet());
    }

    private Accuracy accuracy(Optional<Unit> unit) {
        return new Accuracy(
                get("gain", SensorReader::gain).orElse(null),
                get("offset", text -> measured(text, unit)).orElse(null),
                get("bias", text -> amount(text, unit, "bias")).orElse(null),
                get("positionsigma", text -> notNegative(Scalars.metres(text), "positionsigma", text))
                        .orElse(null),
                get("accuracyitem", text -> {
                            if (!has("positionsigma")) {
                                warnings.accept(
                                        text,
                                        "Sensor '" + id
                                                + "' has accuracyitem, which counts only beside positionsigma.");
                            }
                            return text.text();
                        })
                        .orElse(null));
    }

    private static double gain(Fragment text) {
        Value.Quantity gain = Scalars.quantity(text);
        if (!gain.unit().isBare()) {
            throw new Mistake(text, "A gain is a plain factor, such as 1.02, but this one is " + text.oneLine() + ".");
        }
        if (gain.amount() == 0) {
            throw new Mistake(text, "A gain of 0 would make every reading the same. For no correction, write 1.");
        }
        return gain.amount();
    }

    private Value place() {
        Optional<Double> x = coordinate("x", "y");
        Optional<Double> y = coordinate("y", "x");
        Optional<Double> lat = get("lat", text -> {
            refuseWith("x", text);
            return Scalars.degrees(paired(text, "lon"), "latitude", 90);
        });
        Optional<Double> lon = get("lon", text -> Scalars.degrees(paired(text, "lat"), "longitude", 180));
        double z = get("z", text -> Scalars.metres(has("lat") ? text : paired(text, "x")))
                .orElse(0.0);
        if (x.isPresent() && y.isPresent()) {
            return new Value.Point(new Position(x.get(), y.get(), z));
        }
        return lat.isPresent() && lon.isPresent()
                ? new Value.Location(new Coordinates(lat.get(), lon.get(), z))
                : Value.MISSING;
    }

    /** One that is left out is 0 if its partner is given. */
    private Optional<Double> coordinate(String key, String partner) {
        if (has(key)) {
            return get(key, Scalars::metres);
        }
        return get(partner, text -> {
            warnings.accept(text, "Sensor '" + id + "' has " + partner + " but no " + key + ", which is taken as 0.");
            return 0.0;
        });
    }

    private Fragment paired(Fragment text, String partner) {
        if (!has(partner)) {
            throw new Mistake(text, "A position needs " + partner + " too.");
        }
        return text;
    }

    private void refuseWith(String rival, Fragment text) {
        if (has(rival)) {
            throw new Mistake(text, "It cannot be given together with " + rival + ".");
        }
    }

    private static Value.Quantity measured(Fragment text, Optional<Unit> unit) {
        Value.Quantity quantity = Scalars.quantity(text);
        if (unit.isPresent() && !quantity.unit().convertsTo(unit.get())) {
            throw new Mistake(
                    text,
                    text.quoted() + " does not convert to the sensor's unit, "
                            + unit.get().label() + ".");
        }
        return quantity;
    }

    private static Value.Quantity amount(Fragment text, Optional<Unit> unit, String name) {
        Value.Quantity quantity = measured(text, unit);
        notNegative(quantity.amount(), name, text);
        return quantity;
    }

    private static Value.Quantity above(Optional<Value.Quantity> min, Value.Quantity max, Fragment text) {
        if (min.isPresent() && Comparison.GREATER.test(min.get(), max)) {
            throw new Mistake(text, "It is below min, so every value would be dropped.");
        }
        return max;
    }

    private static double notNegative(double amount, String name, Fragment text) {
        if (amount < 0) {
            throw new Mistake(text, "A " + name + " cannot be negative, and this one is " + text.oneLine() + ".");
        }
        return amount;
    }

    private boolean has(String key) {
        Fragment text = keys.get(key);
        return text != null && !text.isEmpty();
    }

    private <T> Optional<T> get(String key, Function<Fragment, T> reader) {
        try {
            return Optional.ofNullable(keys.get(key))
                    .filter(text -> !text.isEmpty())
                    .map(reader);
        } catch (Mistake mistake) {
            errors.accept(mistake.place(), key + " of sensor '" + id + "': " + mistake.explanation());
            return Optional.empty();
        }
    }
}
