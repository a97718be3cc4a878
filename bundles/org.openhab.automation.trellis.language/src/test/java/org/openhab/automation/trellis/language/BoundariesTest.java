package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.text.Boundaries;

class BoundariesTest {
    private static final String WKT =
            "POLYGON ((5.1 52.2, 5.2 52.2, 5.2 52.3, 5.1 52.2), (5.18 52.21, 5.19 52.21, 5.19 52.22, 5.18 52.21))";
    private static final String GEO_JSON = """
            {"type":"Polygon","coordinates":[[[5.1,52.2,3],[5.2,52.2,3],[5.2,52.3,3],[5.1,52.2,3]],
             [[5.18,52.21],[5.19,52.21],[5.19,52.22],[5.18,52.21]]]}""";
    private static final String KML = """
            <Polygon><tessellate/><outerBoundaryIs><LinearRing><coordinates>
              5.1,52.2,0 5.2,52.2,0
              5.2, 52.3,0 5.1,52.2,0</coordinates></LinearRing></outerBoundaryIs>
            <innerBoundaryIs><LinearRing><coordinates>5.18,52.21 5.19,52.21 5.19,52.22 5.18,52.21</coordinates></LinearRing>
            </innerBoundaryIs></Polygon>""";
    private static final String FEATURES = """
            {"type":"FeatureCollection","name":"Farm","features":[{"type":"Feature","properties":{"name":"North"},"geometry":%s},
             {"type":"Feature","properties":null,"geometry":{"type":"Point","coordinates":[5,52]}},
             {"type":"Feature","properties":{"name":null},"geometry":%1$s}]}""".formatted(GEO_JSON);
    private static final String PLACEMARKS = """
            <kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Farm</name>
            <Placemark><name>North</name>%s</Placemark><Placemark><MultiGeometry>%1$s</MultiGeometry></Placemark>
            </Document></kml>""".formatted(KML);

    @Test
    void aZoneIsTheSameInEachNotation() {
        List<Plan.Zone> expected =
                compile("<zone id='A' crs='wgs84'>" + WKT + "</zone>").orThrow().zones();
        for (String text : List.of(
                GEO_JSON,
                KML,
                "\r\n<!-- é -->" + KML,
                "<![CDATA[" + KML + "]]>",
                "<Placemark>" + KML + "</Placemark>")) {
            assertThat(compile("<zone id='A'>" + text + "</zone>").orThrow().zones())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aZoneInsideAnEarlierOneIsNoted() {
        String house = "<zone id='House'>((0;0);(30;0);(30;12);(0;12))</zone>";
        String bed = "<zone id='Bed'>((0;0);(20;0);(20;8);(0;8))</zone>";
        String porch = "<zone id='Porch'>((20;0);(32;0);(32;8);(20;8))</zone>";
        String farm = "<zone id='Farm' crs='wgs84'>((5;52);(5.0005;52);(5.0005;52.0005);(5;52.0005))</zone>";
        String plot = "<zone id='Plot' crs='wgs84'>((5.0001;52.0001);(5.0002;52.0001);(5.0002;52.0002))</zone>";

        assertThat(compile(house + bed + farm + plot).render("f")).contains("Bed lies in House", "Plot lies in Farm");
        assertThat(compile(bed + house + porch + plot + farm).render("f")).doesNotContain("lies in");
    }

    @Test
    void featuresKeepTheirNames() {
        for (String text : List.of(FEATURES, "\uFEFF<?xml version=\"1.0\"?>\n" + PLACEMARKS)) {
            assertThat(Boundaries.read(text))
                    .containsExactly(new Boundaries.Boundary("North", WKT), new Boundaries.Boundary("Zone2", WKT));
        }
    }

    @Test
    void mistakesInAndAfterThemAreLocated() {
        assertThat(compile("<zone id='A'>" + KML + "</zone>\n<zone id='B'>{\"type\":\"Point\"}</zone>")
                        .render("f"))
                .contains("f:6:14", "has no polygon");
    }

    @Test
    void damagedTextsAreReadOrRefused() {
        int refused = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(seed % 2 == 0 ? FEATURES : PLACEMARKS);
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(6),
                    List.of("", "[", "]", ",", "<", "&", "\"", "e9", "null", "<a/>")
                            .get(random.nextInt(10)));
            refused += compile("<zone id='A'>" + text + "</zone>").plan().isEmpty() ? 1 : 0;
            try {
                assertThat(Boundaries.read(text.toString())).isNotEmpty();
            } catch (IllegalArgumentException e) {
                assertThat(e.getMessage()).as("seed %d", seed).doesNotContain("Exception", "\n");
            }
        }
        assertThat(refused).isBetween(100, 399);
    }

    private static Compilation compile(String zones) {
        return RuleCompiler.compile("<cepl><zones>" + zones
                + "</zones><atomset><atom><id>T</id><sources><src>S</src></sources></atom></atomset>"
                + "<ceset><ce><id>Seen</id><query>EVENT SEQ(T r) WITHIN 1 s</query></ce></ceset></cepl>");
    }
}
