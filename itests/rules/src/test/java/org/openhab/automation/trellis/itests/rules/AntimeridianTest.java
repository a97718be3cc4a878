package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A zone across 180° holds what lies on either side, however it is written. */
class AntimeridianTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "POLYGON ((-179.998 -16.8, -179.998 -16.798, 179.998 -16.798, 179.998 -16.8))",
                "((179.998;-16.8);(-179.998;-16.8);(-179.999;-16.799);(-179.998;-16.798);(179.998;-16.798);(179.9985;-16.799))",
                "MULTIPOLYGON (((179.998 -16.8, 180 -16.8, 180 -16.798, 179.998 -16.798)), ((-180 -16.8, -179.997 -16.8, -179.997 -16.798, -180 -16.798)))",
                "[(180;-16.799);150]"
            })
    void itIsNotInsideOut(String zone) {
        Farm farm = new Farm("""
                <cepl><zones><zone id="Paddock" crs="wgs84">%s</zone></zones>
                <atomset><atom><id>In</id><sources><src>cow</src></sources><when>zone = "Paddock"</when></atom></atomset>
                <ceset>%s</ceset></cepl>""".formatted(zone, Farm.query("E", "EVENT SEQ(In a)")));
        farm.read(1, "cow", "-16.799,179.9995").read(2, "cow", "-16.799,179.99").restart(0, 0);
        farm.read(3, "cow", "-16.799,-179.9995").read(4, "cow", "-16.799,0");
        assertThat(farm.seen()).containsExactly("E@1", "E@3");
        assertThat(farm.last().position().orElseThrow().x()).isBetween(-200.0, 200.0);
    }
}
