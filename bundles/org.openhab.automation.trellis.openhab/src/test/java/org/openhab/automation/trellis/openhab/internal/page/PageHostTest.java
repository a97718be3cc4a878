package org.openhab.automation.trellis.openhab.internal.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.standin.MemoryRegistry;
import org.openhab.automation.trellis.web.host.Persistence;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.persistence.HistoricItem;
import org.openhab.core.persistence.QueryablePersistenceService;
import org.openhab.core.persistence.registry.PersistenceServiceConfiguration;
import org.openhab.core.types.State;
import org.openhab.core.types.UnDefType;

class PageHostTest {
    private static final MetadataKey KEY = new MetadataKey("trellis", "Temp");

    private final MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
    private final MemoryRegistry.OfMetadata metadata = new MemoryRegistry.OfMetadata();
    private final MemoryRegistry.OfPersistence configurations = new MemoryRegistry.OfPersistence();

    private record Stored(ZonedDateTime getTimestamp, State getState) implements HistoricItem {
        Stored(long millis, State state) {
            this(Instant.ofEpochMilli(millis).atZone(ZoneOffset.UTC), state);
        }
    }

    @BeforeEach
    void addItem() {
        items.add(new NumberItem("Temp", "°C"));
    }

    @Test
    void historyIsReadAsUpdatesAreAndKeptToItsLimit() {
        QueryablePersistenceService service = filter -> List.of(
                new Stored(1, new DecimalType(20)),
                new Stored(2, UnDefType.UNDEF),
                new Stored(3, QuantityType.valueOf("212 °F")),
                new Stored(4, new DecimalType(0)));
        Persistence persistence = new PageHost(null, items, metadata, metadata, () -> service, configurations)
                .persistence()
                .orElseThrow();

        assertThat(persistence.history("Temp", 0, 10, 3))
                .containsExactly(
                        new Reading(1, "Temp", Values.parse("20 °C")), new Reading(3, "Temp", Values.parse("100 °C")));
        assertThat(persistence.history("Gone", 0, 10, 3)).isEmpty();
    }

    @Test
    void aQueryNamesTheItemsAlias() {
        configurations.add(new PersistenceServiceConfiguration("memory", Map.of("Temp", "OldTemp")));
        QueryablePersistenceService service = filter ->
                "OldTemp".equals(filter.getItemName()) ? List.of(new Stored(1, new DecimalType(20))) : List.of();

        assertThat(new PersistedStates(service, configurations, items).history("Temp", 0, 10, 3))
                .containsExactly(new Reading(1, "Temp", Values.parse("20 °C")));
    }

    @Test
    void anItemsPresentStateIsReadInItsUnit() {
        NumberItem setpoint = new NumberItem("Setpoint", "°C");
        setpoint.setState(QuantityType.valueOf("212 °F"));
        items.add(setpoint);
        PageHost host = new PageHost(null, items, metadata, metadata, () -> null, configurations);

        assertThat(host.state("Setpoint")).isEqualTo(Values.parse("100 °C"));
        assertThat(host.state("Temp")).isEqualTo(Value.MISSING);
        assertThat(host.state("Gone")).isEqualTo(Value.MISSING);
    }

    @Test
    void placingKeepsTheOtherKeys() {
        PageHost host = new PageHost(null, items, metadata, metadata, () -> null, configurations);

        host.describe("Temp", Map.of("lat", "52", "lon", "5", "sigma", "1"), Set.of());
        host.describe("Temp", Map.of("x", "1", "y", "2"), Set.of("lat", "lon"));

        assertThat(metadata.get(KEY).getConfiguration()).isEqualTo(Map.of("x", "1", "y", "2", "sigma", "1"));
    }

    @Test
    void metadataFromAFileIsLeftAlone() {
        metadata.add(new Metadata(KEY, "", Map.of()));
        PageHost host = new PageHost(null, items, metadata, key -> null, () -> null, configurations);

        assertThatThrownBy(() -> host.describe("Temp", Map.of("x", "1"), Set.of()))
                .hasMessageContaining("comes from a file");
    }
}
