package org.openhab.automation.trellis.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.benchmarks.farm.Farm;
import org.openhab.automation.trellis.benchmarks.farm.Fields;
import org.openhab.automation.trellis.benchmarks.farm.Recipe;
import org.openhab.automation.trellis.benchmarks.measure.Checkout;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;

class FarmTest {
    @ParameterizedTest
    @ValueSource(strings = {"cookbook", "compatibility"})
    void everyRuleFiresWithinADayButThoseForFaultySensors(String folder) throws IOException {
        List<Recipe> recipes = Recipe.all(Checkout.examples(folder));
        Set<String> quiet = new HashSet<>();
        recipes.forEach(
                recipe -> recipe.plan().events().stream().map(ComplexEvent::id).forEach(quiet::add));
        new Farm(recipes, 2, event -> quiet.remove(event.id())).run(24 * 60);
        assertThat(quiet)
                .contains("Stuck", "Dead")
                .isSubsetOf("CollarLost", "FrostSensorLost", "LostAllNight", "Stuck", "Dead");
    }

    @ParameterizedTest
    @EnumSource
    void everyZoneGetsItsReadings(Fields.Sensors sensors) {
        Set<List<String>> zones = new HashSet<>();
        new Fields(10, sensors, event -> zones.add(event.group())).feed(2000);
        assertThat(zones).hasSize(10);
    }
}
