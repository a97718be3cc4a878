package org.openhab.automation.trellis.engine.atom;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Where a source's readings go, and the settings that apply to them. Sources that are wired alike share one object,
 * which then stays in the processor's cache.
 *
 * @param atoms compared by identity, so equal lists should be one array
 * @param formulas how the values and conditions that read the source use it
 * @param confidence that of a reading that states none, unless the confidence item does
 */
record Wiring(
        Flow flow,
        Ground ground,
        ReadingAtom[] atoms,
        List<ValueUse> formulas,
        SensorErrors errors,
        @Nullable Source accuracyItem,
        double confidence,
        @Nullable Source confidenceItem,
        @Nullable Source positionItem) {
    private static final ReadingAtom[] NO_ATOMS = {};

    /** The wiring of a source that feeds no atom, such as an Item that only gives another's position or confidence. */
    static Wiring none(Ground ground) {
        return new Wiring(ground.flow, ground, NO_ATOMS, List.of(), SensorErrors.NONE, null, 1, null, null);
    }

    /** Whether each of the atoms has had a source with a zone. */
    boolean zoned() {
        for (ReadingAtom atom : atoms) {
            if (!atom.zoned) {
                return false;
            }
        }
        return true;
    }

    /** Whether text such as ERR is a fault: the rules take the value for a number, and none wants this text. */
    boolean refuses(Value.Text text, Map<String, Value> fields) {
        List<ValueUse> uses = Stream.concat(Arrays.stream(atoms).map(atom -> atom.use), formulas.stream())
                .toList();
        return uses.stream().anyMatch(use -> use.needsNumber(fields))
                && uses.stream().noneMatch(use -> use.wants(text, fields));
    }

    /** The errors of a reading with these further columns. A position from another Item brings that Item's error. */
    SensorErrors errors(Map<String, Value> fields) {
        if (errors.positionSigma() > 0) {
            return errors.withAccuracy(accuracyItem == null ? Value.MISSING : accuracyItem.value())
                    .withAccuracy(fields.getOrDefault("accuracy", Value.MISSING));
        }
        double borrowed = positionItem == null ? 0 : positionItem.wiring.errors.positionSigma();
        return borrowed > 0 ? new SensorErrors(errors.sigma(), errors.bias(), borrowed) : errors;
    }

    /** The confidence of a reading of this source that states none. */
    double confidence(String source) {
        if (confidenceItem == null || !(confidenceItem.value() instanceof Value.Quantity score)) {
            return confidence;
        }
        double chance = score.unit().symbol().equals("%") ? score.amount() / 100 : score.amount();
        if (chance >= 0 && chance <= 1) {
            return chance;
        }
        flow.notice(
                Notice.Kind.LEFT_OUT,
                source,
                source + " ignores its confidenceitem " + confidenceItem.id
                        + ", whose value is not between 0 and 1 or between 0 % and 100 %.");
        return confidence;
    }
}
