package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

class TwoRuntimesTest extends OnFarm {
    @Test
    void theSecondStandsDownAndTakesOverWhenTheFirstIsGone() {
        farm.run(HOT, WATER).read("A", 35);
        try (Farm second = new Farm(farm.folder)) {
            second.run(HOT, WATER).read("B", 35);

            assertThat(second.runtime.status().standingDown()).contains("Another copy of Trellis", "stands down");
            assertThat(second.problems()).singleElement().asString().contains("stands down");
            assertThat(farm.runtime.status().standingDown()).isNull();

            farm.close();
            Farm.await(() -> second.status().state() == RuleSetStatus.State.RUNNING);

            assertThat(second.runtime.status().standingDown()).isNull();
            assertThat(second.pass(1).read("A", 25).sent())
                    .endsWith("1 Fan OFF")
                    .doesNotContain("0 Fan ON");
        }
    }

    /** The first release takes no lock. It is known by its files and by the name of its thread. */
    @Test
    void itYieldsToTheFirstReleaseAndGoesOnFromItsFiles() throws IOException, InterruptedException {
        farm.run(Rules.state("Damp", "HighB", "item='Dryer' command='ON' cleared='OFF'"))
                .read("B", 35);
        CompletableFuture<Void> removed = new CompletableFuture<>();
        Thread release = new Thread(removed::join, "trellis-rules");
        release.start();
        try {
            Path guards =
                    Files.copy(Path.of("src/test/resources/format-1/guards.json"), farm.folder.resolve("guards.json"));
            Farm.await(() -> farm.runtime.status().standingDown() != null);

            assertThat(farm.runtime.status().standingDown()).contains("An older Trellis");
            assertThat(farm.read("B", 36).pass(20).sent()).containsExactly("0 Dryer ON", "0 Dryer OFF");
            assertThat(guards).exists();
        } finally {
            removed.complete(null);
            release.join();
        }

        Farm.await(() -> farm.sent.stream().anyMatch(command -> command.item().equals("Valve")));
        assertThat(farm.runtime.status().standingDown()).isNull();
    }
}
