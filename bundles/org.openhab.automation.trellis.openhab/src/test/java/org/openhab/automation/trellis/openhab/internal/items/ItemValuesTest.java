package org.openhab.automation.trellis.openhab.internal.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.library.items.ColorItem;
import org.openhab.core.library.items.DimmerItem;
import org.openhab.core.library.items.LocationItem;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.items.StringItem;
import org.openhab.core.library.items.SwitchItem;
import org.openhab.core.library.types.DateTimeType;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.HSBType;
import org.openhab.core.library.types.OnOffType;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.PointType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.library.types.StringType;
import org.openhab.core.types.UnDefType;

class ItemValuesTest {
    private static final Item THERMOMETER = new NumberItem("Temp", "°C");

    @Test
    void aNumberTakesItsItemsUnit() {
        assertThat(ItemValues.valueOf(THERMOMETER, QuantityType.valueOf("212 °F")))
                .isEqualTo(Values.parse("100 °C"));
        assertThat(ItemValues.valueOf(THERMOMETER, new DecimalType(21.5))).isEqualTo(Values.parse("21.5 °C"));
        assertThat(ItemValues.valueOf(new GroupItem("Mean", THERMOMETER), new DecimalType(3)))
                .isEqualTo(Values.parse("3 °C"));
        assertThat(ItemValues.valueOf(new NumberItem("Bare"), QuantityType.valueOf("4 m")))
                .isEqualTo(Values.parse("4"));
    }

    @Test
    void whatTheItemRefusesIsNoReading() {
        assertThat(List.of(
                        UnDefType.NULL,
                        UnDefType.UNDEF,
                        OnOffType.ON,
                        new StringType("20"),
                        QuantityType.valueOf("4 m")))
                .allSatisfy(state ->
                        assertThat(ItemValues.valueOf(THERMOMETER, state)).isEqualTo(Value.MISSING));
        assertThat(ItemValues.valueOf(new StringItem("Text"), new StringType(" ")))
                .isEqualTo(Value.MISSING);
    }

    @Test
    void onIsAPercentageOnlyWhereTheItemKeepsOne() {
        ColorItem lamp = new ColorItem("Lamp");
        lamp.setState(new HSBType(new DecimalType(120), new PercentType(50), new PercentType(10)));

        assertThat(ItemValues.valueOf(new SwitchItem("Fan"), OnOffType.ON)).isEqualTo(new Value.Text("ON"));
        assertThat(ItemValues.valueOf(new DimmerItem("Pad"), OnOffType.ON)).isEqualTo(Values.parse("100"));
        assertThat(ItemValues.valueOf(lamp, OnOffType.ON)).isEqualTo(new Value.Text("120,50,100"));
    }

    @Test
    void placesAndTimesKeepTheirKind() {
        assertThat(ItemValues.valueOf(new LocationItem("Collar"), new PointType("52,5,3")))
                .isEqualTo(new Value.Location(new Coordinates(52, 5, 3)));
        assertThat(ItemValues.valueOf(new StringItem("Seen"), new DateTimeType(Instant.ofEpochMilli(7))))
                .isEqualTo(new Value.Time(7));
    }
}
