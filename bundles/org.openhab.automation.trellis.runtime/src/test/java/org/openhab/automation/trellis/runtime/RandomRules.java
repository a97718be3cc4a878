package org.openhab.automation.trellis.runtime;

import java.util.List;
import java.util.Random;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.Json;

/** Rules of every kind, over the sources and atoms of {@link Rules#ruleSet}, for seeded tests to choose from. */
public final class RandomRules {
    private static final String FAN = "item='Fan' command='ON' cleared='OFF' ";
    private static final List<String> RULES = List.of(
            Rules.state("Hot", "High", FAN + "minon='2 minutes' maxon='7 minutes' cooldown='3 minutes'"),
            Rules.state("Vented", "HighB", "item='Fan' command='50' cleared='0' override='4 minutes'"),
            Rules.each("Water", "Low", "item='Valve_${source}' command='ON' cleared='OFF' maxon='5 minutes'"),
            "<ce><id>Lasting</id><groupby>zone</groupby><state from='High' until='Low Quiet' for='3 minutes' threshold='0.6'"
                    + " release='0.3'/><action " + FAN + "override='2 minutes'/></ce>",
            "<ce><id>Run</id><query>EVENT SEQ(HighA a, Low l, High+ h[]) WITHIN 8 minutes</query>"
                    + "<action item='Bell' command='ON' cooldown='6 minutes'/></ce>",
            "<ce><id>Rise</id><query>EVENT SEQ(Low a, High b) WHERE b.value > a.value + 18 WITHIN 6 events</query></ce>",
            "<ce><id>Unanswered</id><query>EVENT SEQ(HighA a, !Low l) WITHIN 4 minutes</query></ce>",
            "<ce><id>Mean</id><eventset><event><evn>High</evn><usestrategy>cumulative</usestrategy><consumestrategy>reserve"
                    + "</consumestrategy><timewindow>6 minutes</timewindow><atleast>2</atleast></event><event><evn>Tick</evn>"
                    + "</event></eventset><constructorfunction><cfunc><attr>value</attr><func>max(High.value)</func></cfunc>"
                    + "</constructorfunction><action item='Shown' update='value'/></ce>");
    private static final List<String> ON_CONDITIONS = List.of(
            "<ce><id>Apart</id><state on='A > B + 5' off='A lt B' for='1 minute'/>"
                    + "<action item='Pad' command='ON' cleared='OFF' maxon='6 minutes'/></ce>",
            "<ce><id>Sum</id><state on='sum(Both[5 minutes]) > 110'/>"
                    + "<action item='Roof' set='ramp(max(Both[]), 20, 40, 0, 100)' step='10' cleared='0'/></ce>");
    private static final String ATOMS = "<atom><id>Tick</id><every>5 minutes</every></atom>"
            + "<atom><id>Quiet</id><sources><group>Both</group></sources><silent>4 minutes</silent></atom></atomset>";

    private RandomRules() {}

    /** Adds states on conditions, which read current values and ranges. */
    public static String withConditions(String xml) {
        return xml.replace("</ceset>", String.join("", ON_CONDITIONS) + "</ceset>");
    }

    /** Most of the rules, with or without lateness, and with one doubt or another about source B. */
    public static String ruleSet(Random random, int seed) {
        String[] rules = RULES.stream().filter(rule -> random.nextInt(4) > 0).toArray(String[]::new);
        return Rules.ruleSet(rules)
                .replace("</atomset>", ATOMS)
                .replace("id=\"B\"", seed % 2 == 0 ? "id='B' reliability='0.9' sigma='2'" : "id='B' maxstep='20'")
                .replace("<cepl>", seed % 3 == 0 ? "<cepl lateness='90 s'>" : "<cepl>");
    }

    /** A doubtful reading of A or B that arrives now, and is sometimes late. */
    public static Reading reading(Random random, long now) {
        long taken = now - (random.nextInt(6) == 0 ? 30_000L * random.nextInt(5) : 0);
        Value value = Values.parse(Integer.toString(10 + random.nextInt(31)));
        return new Reading(taken, random.nextBoolean() ? "A" : "B", value, 0.55 + 0.09 * random.nextInt(6));
    }

    /** Sums may be taken in another order after a restore, so confidences are compared to 1e-9. */
    public static String describe(Event event) {
        return Json.event(event)
                .put("confidence", Math.round(event.confidence() * 1e9 + 0.123))
                .toString();
    }
}
