package org.openhab.automation.trellis.language.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.operator.Operators;

/** The words of the language, for the compiler and for editors' completion. */
public final class Vocabulary {
    private static final String FLAG = "=true|false";
    private static final String KINDS = "time interval position area source";
    private static final String SETTABLE = "tbegin tend px py pz radius value";

    /** A row is: name; children, with * where one may repeat; attributes; values of its text, or null if it holds none. */
    private static final Map<String, Element> ELEMENTS = index(
            row(
                    "cepl",
                    "sensors* zones* actuators* values* atomset* ceset*",
                    "origin timezone zones=locations|declared lateness dimensions=2|3 dryrun" + FLAG,
                    null),
            row("sensors", "sensor* group*", "", null),
            row(
                    "sensor",
                    "",
                    "id x y z lat lon radius area zone group confidence confidenceitem positionitem"
                            + " reliability sigma optimistic" + FLAG + " unit min max maxstep maxage tag location"
                            + " gain offset bias positionsigma accuracyitem",
                    null),
            row("zones", "zone*", "crs=wgs84|local", null),
            row("zone", "", "id crs=wgs84|local", ""),
            row("values", "value*", "", null),
            row("value", "", "id groupby=zone|source item", ""),
            row("actuators", "actuator* resource*", "", null),
            row("actuator", "", "item group rest confirm feedback tolerance repeat maxon", null),
            row("resource", "", "id items group capacity master masterdelay gap wait", null),
            row("atomset", "atom*", "", null),
            row("atom", "id sources when silent every otherattrs", "", null),
            row("id", "", "", ""),
            row("sources", "src* group* evn*", "", null),
            row("src", "", "", ""),
            row("group", "", "id in tag", ""),
            row("evn", "", "as", ""),
            row("when", "", "chance", ""),
            row("silent", "", "", ""),
            row("every", "", "", ""),
            row("otherattrs", "attr*", "", null),
            row("attr", "", "expr", KINDS + " other " + SETTABLE),
            row("ceset", "ce*", "", null),
            row(
                    "ce",
                    "id groupby otherattrs eventset judgefunction constructorfunction query state lineage action*",
                    "",
                    null),
            row("groupby", "", "", "zone source"),
            row("eventset", "event*", "", null),
            row("event", "evn usestrategy consumestrategy timewindow lengthwindow atleast", "as given" + FLAG, null),
            row("usestrategy", "", "", "recent chronicle continuous cumulative"),
            row("consumestrategy", "", "", "reserve removeone removeearly removeall"),
            row("timewindow", "", "", ""),
            row("lengthwindow", "", "", ""),
            row("atleast", "", "distinct=source|zone", ""),
            row("judgefunction", "jfunc*", "logic=conjunction|disjunction", null),
            row("jfunc", "attr variables func", "", null),
            row("constructorfunction", "cfunc*", "", null),
            row("cfunc", "attr variables func", "", null),
            row("variables", "var* constant*", "", null),
            row("var", "", "id attr=" + (KINDS + " " + SETTABLE).replace(' ', '|'), ""),
            row(
                    "constant",
                    "",
                    "id type=default|float|double|int|integer|string|boolean|" + KINDS.replace(' ', '|'),
                    ""),
            row("func", "", "", ""),
            row("query", "", "", ""),
            row("state", "", "from until on off lost=clear|keep|raise for threshold release", null),
            row("lineage", "", "epsilon prune=having", null),
            row(
                    "action",
                    "",
                    "item command set step update cleared priority minconfidence minon maxon cooldown override",
                    null));

    private Vocabulary() {}

    /**
     * What an element may hold. The values listed for an attribute or the text are those worth offering; some take
     * others too.
     *
     * @param repeatable the children that may come more than once
     */
    public record Element(
            String name,
            List<String> children,
            Set<String> repeatable,
            Map<String, List<String>> attributes,
            boolean holdsText,
            List<String> values) {}

    /** Every element by name. The root is {@code cepl}. */
    public static Map<String, Element> elements() {
        return ELEMENTS;
    }

    /** The element of a name that is known to exist. */
    public static Element element(String name) {
        return Objects.requireNonNull(ELEMENTS.get(name), name);
    }

    /** The names of functions, relations, couplings and aggregates, sorted. */
    public static List<String> functions() {
        Stream<String> aggregates =
                Arrays.stream(Aggregation.values()).map(each -> each.name().toLowerCase(Locale.ROOT));
        return Stream.of(
                        Operators.names().stream(),
                        aggregates,
                        Stream.of("zone", "item", "now", "chance", "trouble", "holds", "occurred", "CONF"))
                .flatMap(Function.identity())
                .distinct()
                .sorted()
                .toList();
    }

    /** The words of queries and expressions. */
    public static List<String> keywords() {
        return words(
                "FROM stream EVENT SEQ AND WHERE WITHIN events GROUP BY HAVING RETURN AS STRATEGY any next strict CONSUME"
                        + " and or not has lt le gt ge true false ON OFF OPEN CLOSED");
    }

    /** The text of the XML schema. */
    public static String schema() {
        try (InputStream xsd = Objects.requireNonNull(Vocabulary.class.getResourceAsStream("trellis.xsd"))) {
            return new String(xsd.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Element row(String name, String children, String attributes, @Nullable String values) {
        Map<String, List<String>> offered = new LinkedHashMap<>();
        for (String attribute : words(attributes)) {
            List<String> parts = List.of(attribute.split("[=|]"));
            offered.put(parts.get(0), parts.subList(1, parts.size()));
        }
        Set<String> repeatable = words(children).stream()
                .filter(child -> child.endsWith("*"))
                .map(child -> child.replace("*", ""))
                .collect(Collectors.toUnmodifiableSet());
        return new Element(
                name,
                words(children.replace("*", "")),
                repeatable,
                Collections.unmodifiableMap(offered),
                values != null,
                words(values == null ? "" : values));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }

    private static Map<String, Element> index(Element... elements) {
        Map<String, Element> byName = new LinkedHashMap<>();
        Arrays.stream(elements).forEach(element -> byName.put(element.name(), element));
        return Collections.unmodifiableMap(byName);
    }
}
