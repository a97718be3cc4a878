package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.web.FakeHost.FAN_RULES;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.space.Coordinates;

class FormsTest extends ApiFixture {
    @Test
    void eachNamedItemIsOfferedThoseThatFit() {
        JsonNode slots = slots(FAN_RULES
                .replace("Temp", "Roof")
                .replace("\"Fan\"", "\"${zone}_Fan\"")
                .replace("<state", "<groupby>zone</groupby><state"));

        assertThat(slots.findValuesAsText("name")).containsExactly("Roof", "${zone}_Fan");
        assertThat(slots.findValuesAsText("exists")).containsOnly("false");
        assertThat(slots.findValues("fits").stream().map(ApiFixture::texts))
                .containsExactly(List.of("Temp"), List.of("Fan"));
        assertThat(slots(FAN_RULES.replace("°C", "kPa")).at("/0/fits")).isEmpty();
    }

    @Test
    void everyRecipeHasAFormAndSaysThatItsItemsAreMissing() throws IOException {
        host.runtime.relocate(ZoneOffset.UTC, new Coordinates(52, 5, 0));
        for (JsonNode recipe :
                new ObjectMapper().readTree(Assets.get("templates.json").body())) {
            String name = recipe.get("name").asText();
            String xml = recipe.get("xml").asText();
            assertThat(slots(xml).findValuesAsText("name"))
                    .as(name)
                    .isNotEmpty()
                    .allMatch(xml::contains);
            host.create(name, xml);
        }
        assertThat(get("overview").ok().get("ruleSets")).isNotEmpty().noneMatch(ruleSet -> ruleSet.get("missing")
                .isEmpty());
    }

    @Test
    void aRuleSetWhoseItemsExistLacksNone() {
        host.create("Fans", FAN_RULES);
        assertThat(get("overview").ok().at("/ruleSets/0/missing")).isEmpty();
    }

    private JsonNode slots(String xml) {
        return post("slots", Map.of("xml", xml)).ok();
    }
}
