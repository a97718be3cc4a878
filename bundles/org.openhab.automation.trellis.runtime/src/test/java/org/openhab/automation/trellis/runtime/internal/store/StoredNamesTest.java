package org.openhab.automation.trellis.runtime.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.SensorKeys;

/**
 * The names in saved files are those of record components and enum constants. New ones may come, but one that files
 * already hold must stay. {@code -Dtrellis.fixture=…} adds the new ones to the list.
 */
class StoredNamesTest {
    private static final Path LIST = Path.of("src/test/resources/format-2.names");

    @Test
    void noneIsRenamedOrRemoved() throws IOException, ClassNotFoundException {
        Set<String> names = new TreeSet<>();
        Set<Type> seen = new HashSet<>();
        Class<?> row = Class.forName("org.openhab.automation.trellis.runtime.internal.history.Row");
        for (Class<?> root :
                List.of(RuleSetFiles.Text.class, Checkpoint.class, JournalEntry.class, LedgerFiles.Commit.class, row)) {
            collect(root, seen, names);
        }
        if (System.getProperty("trellis.fixture") != null) {
            Files.write(LIST, names);
        }

        assertThat(Files.readAllLines(LIST)).hasSizeGreaterThan(100).isSubsetOf(names);
    }

    @Test
    void aDescriptionComesBackAsItWas() throws IOException {
        Sensor sensor = SensorKeys.read(
                        "Probe",
                        Map.of(
                                "group",
                                "Bay1",
                                "lat",
                                52,
                                "lon",
                                4,
                                "radius",
                                3,
                                "unit",
                                "°C",
                                "sigma",
                                "0.5 K",
                                "min",
                                "-20 °C",
                                "maxage",
                                "5 minutes",
                                "reliability",
                                0.9,
                                "offset",
                                "1 K"))
                .sensor();

        assertThat(Format.decode(Format.encode(sensor), Sensor.class)).isEqualTo(sensor);
    }

    @Test
    void aComponentThatAFileLacksIsEmptyAndOneThatItHasTooManyIsSkipped() throws IOException {
        HostInput.Read read =
                (HostInput.Read) Format.decode("{\"read\":{\"source\":\"A\",\"later\":[1]}}", HostInput.class);

        assertThat(read).isEqualTo(HostInput.Read.of(new Reading(0, "A", Value.MISSING), 0));
    }

    private static void collect(Type type, Set<Type> seen, Set<String> names) {
        if (type instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> collect(argument, seen, names));
        } else if (type instanceof Class<?> stored && hasStoredNames(stored) && seen.add(stored)) {
            String name = stored.getName().substring(stored.getPackageName().length() + 1);
            if (stored.isEnum()) {
                Stream.of(stored.getEnumConstants()).forEach(constant -> names.add(name + " " + constant));
            } else if (stored.isRecord()) {
                for (RecordComponent component : stored.getRecordComponents()) {
                    names.add(name + " " + component.getName());
                    collect(component.getGenericType(), seen, names);
                }
            } else if (stored.isSealed()) {
                Stream.of(stored.getPermittedSubclasses()).forEach(kind -> collect(kind, seen, names));
            }
        }
    }

    private static boolean hasStoredNames(Class<?> type) {
        boolean storedAsText = Value.class.isAssignableFrom(type) || Area.class.isAssignableFrom(type);
        return type.getName().startsWith("org.openhab") && !storedAsText;
    }
}
