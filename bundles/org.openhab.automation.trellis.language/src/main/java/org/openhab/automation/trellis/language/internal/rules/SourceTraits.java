package org.openhab.automation.trellis.language.internal.rules;

import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.language.internal.check.Placement;

/**
 * What is known of the readings that reach an atom from one or more sources.
 *
 * @param noisy whether any of them has a {@code sigma}
 */
record SourceTraits(Type value, Placement placement, boolean noisy) {
    static final SourceTraits UNKNOWN = new SourceTraits(Type.ANY, Placement.UNKNOWN, false);

    static SourceTraits anyOf(List<SourceTraits> feeds) {
        Type value = feeds.stream()
                .map(SourceTraits::value)
                .reduce(SourceTraits::common)
                .orElse(Type.ANY);
        return new SourceTraits(
                value,
                Placement.anyOf(feeds.stream().map(SourceTraits::placement).toList()),
                feeds.stream().anyMatch(SourceTraits::noisy));
    }

    /** A type that is true of values of either. */
    static Type common(Type a, Type b) {
        if (a.equals(b)) {
            return a;
        }
        if (a.kind() != b.kind()) {
            return Type.ANY;
        }
        boolean measured = Stream.of(a, b).noneMatch(type -> type.equals(Type.QUANTITY) || type.equals(Type.NUMBER));
        return measured && a.mayConvertTo(b) ? a : Type.QUANTITY;
    }
}
