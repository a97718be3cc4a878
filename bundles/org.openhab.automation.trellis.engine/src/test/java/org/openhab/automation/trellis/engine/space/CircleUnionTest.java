package org.openhab.automation.trellis.engine.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class CircleUnionTest {
    /** On a grid, circles touch, nest and share centres. */
    private static List<Area> circles(Random random) {
        return Stream.generate(() -> Area.around(
                        new Position(5000 + random.nextInt(8), random.nextInt(8), 0), 1 + random.nextInt(3), 2))
                .limit(2 + random.nextInt(6))
                .toList();
    }

    @Test
    void itsSizeIsThatOfItsOutline() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            Area union = Area.union(circles(random));
            assertThat(union.size())
                    .as(union.encode())
                    .isCloseTo(union.outline().size(), within(2e-4 * union.size()));
        }
    }

    @Test
    void itsBriefTextIsShortAndKeepsItsSize() throws ParseException {
        Random random = new Random(2);
        for (int round = 0; round < 20; round++) {
            List<Area> circles = new ArrayList<>(circles(random));
            Area union = Area.union(circles);
            Geometry read = new WKTReader().read(union.briefWkt());
            assertThat(read.isValid()).isTrue();
            assertThat(read.getArea()).isCloseTo(union.size(), within(5e-4 * union.size()));
            assertThat(read.getNumPoints()).isLessThan(70 * circles.size());
        }
    }
}
