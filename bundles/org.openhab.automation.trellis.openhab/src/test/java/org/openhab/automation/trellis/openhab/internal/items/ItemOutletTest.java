package org.openhab.automation.trellis.openhab.internal.items;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.standin.MemoryBus;
import org.openhab.automation.trellis.standin.MemoryRegistry;
import org.openhab.core.items.GroupItem;
import org.openhab.core.library.items.DimmerItem;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.items.SwitchItem;

class ItemOutletTest {
    private final MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
    private final MemoryBus bus = new MemoryBus();
    private final ItemOutlet outlet = new ItemOutlet(items, bus);

    @Test
    void aRefusalNamesTheItemAndTheCommand() {
        items.add(new SwitchItem("Valve"));

        assertThatThrownBy(() -> send("Valv", "ON")).hasMessage("There is no Item named Valv. Did you mean 'Valve'?");
        assertThatThrownBy(() -> send("Valve", "OPEN"))
                .hasMessage("The Switch Item Valve does not accept the command \"OPEN\".");
        assertThat(bus.commands()).isEmpty();
    }

    @Test
    void aCheckRefusesAsASendDoesAndSendsNothing() {
        items.add(new SwitchItem("Valve"));
        items.add(new NumberItem("Target", "°C"));

        outlet.check(command("Valve", "OFF"));

        assertThatThrownBy(() -> outlet.check(command("Valve", "Off"))).hasMessageEndingWith("Did you mean 'OFF'?");
        assertThatThrownBy(() -> outlet.check(command("Target", "50 %"))).hasMessageContaining("does not accept");
        assertThat(bus.commands()).isEmpty();
    }

    @Test
    void aDimmerTakesAPercentageButNoOtherUnit() {
        items.add(new DimmerItem("Roof"));

        send("Roof", "50 %");

        assertThatThrownBy(() -> send("Roof", "50 °C")).hasMessageContaining("does not accept");
        assertThat(bus.commands()).singleElement().asString().startsWith("Roof 50");
    }

    @Test
    void theTypesSayWhatEachItemTakes() {
        items.add(new GroupItem("Roofs", new DimmerItem("Roofs")));
        items.add(new GroupItem("House", null));
        items.add(new NumberItem("Target", "°C"));

        assertThat(ItemTypes.in(items))
                .isEqualTo(Map.of(
                        "Roofs",
                                new ItemType(
                                        "Dimmer",
                                        Set.of("ON", "OFF", "REFRESH"),
                                        ItemType.Numbers.PERCENT,
                                        null,
                                        false),
                        "Target",
                                new ItemType("Number", Set.of("REFRESH"), ItemType.Numbers.ANY, Unit.CELSIUS, false)));
    }

    private void send(String item, String text) {
        outlet.send(command(item, text));
    }

    private static Command command(String item, String text) {
        return new Command(0, item, new Value.Text(text), false, false, "set", "Rule", false);
    }
}
