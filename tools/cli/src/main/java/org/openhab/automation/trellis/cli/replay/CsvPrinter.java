package org.openhab.automation.trellis.cli.replay;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Json;

/** The fields of the JSON form as columns, with no text that a spreadsheet would run as a formula. */
public final class CsvPrinter implements Observer {
    private static final List<String> FIELDS = List.of(
            "time",
            "event",
            "phase",
            "group",
            "confidence",
            "upper",
            "matches",
            "begin",
            "end",
            "sources",
            "area_m2",
            "action",
            "command",
            "update");
    private static final List<String> AXES = List.of("x", "y", "z");
    /** Also after a semicolon or a tab, where a spreadsheet set up for those separators starts a new cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t])(?=[\\s\"]*[-=+@＝＋－＠])");

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private final Consumer<String> out;
    private final boolean explain;
    private final Map<String, Function<JsonNode, JsonNode>> columns = new LinkedHashMap<>();

    public CsvPrinter(Consumer<String> out, List<ComplexEvent> rules, boolean explain) {
        this.out = out;
        this.explain = explain;
        FIELDS.forEach(field -> columns.put(field, line -> line.path(field)));
        AXES.forEach(axis -> columns.put(axis, line -> line.path("position").path(AXES.indexOf(axis))));
        rules.stream()
                .flatMap(CsvPrinter::attributes)
                .forEach(name -> columns.put(
                        "attributes." + name, line -> line.path("attributes").path(name)));
        if (explain) {
            columns.put("explanation", line -> line.path("explanation").path("summary"));
        }
        columns.put("reason", line -> line.path("reason"));
        write(columns.keySet().stream());
    }

    @Override
    public void event(Event event) {
        row(explain ? Json.explained(event) : Json.event(event));
    }

    @Override
    public void command(Command command) {
        row(Json.command(command));
    }

    private void row(JsonNode line) {
        write(columns.values().stream().map(column -> text(column.apply(line))));
    }

    private void write(Stream<String> cells) {
        StringWriter line = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder().bufferSize(0).build(line)) {
            writer.writeRecord(cells.map(CsvPrinter::inert).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.accept(line.toString().lines().findFirst().orElse(""));
    }

    private static Stream<String> attributes(ComplexEvent rule) {
        Stream<Field> assigned = rule.assignments().stream()
                .map(Assignment::field)
                .filter(field -> Set.of(Field.Kind.OTHER, Field.Kind.VALUE, Field.Kind.ZONE)
                        .contains(field.kind()));
        return Stream.concat(rule.groupBy().stream(), assigned).map(Field::name);
    }

    private static String text(JsonNode value) {
        if (value.isNumber()) {
            return value.decimalValue().stripTrailingZeros().toPlainString();
        }
        if (value.isArray() && value.path(0).isTextual()) {
            StringJoiner names = new StringJoiner(" ");
            value.forEach(name -> names.add(name.asText()));
            return names.toString();
        }
        return value.isContainerNode() && !value.isEmpty() ? value.toString() : value.asText("");
    }

    private static String inert(String cell) {
        return NUMBER.matcher(cell).matches()
                ? cell
                : FORMULA.matcher(Words.harmless(cell)).replaceAll("$1'");
    }
}
