package org.openhab.automation.trellis.properties.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;

/** An engine that runs some rules, and the events that it has given. Times are in minutes. */
final class Greenhouse {
    static final long MINUTE = 60_000;

    /** What several inputs bring is worked out within this many milliseconds. */
    private static final long GATHERING = 1000;

    private static final Site SITE = new Site(ZoneOffset.UTC, null, List.of());

    final List<Event> events = new ArrayList<>();
    private final Plan plan;
    private Engine engine;

    private final Listener listener = new Listener() {
        @Override
        public void event(Event event) {
            events.add(event);
        }

        @Override
        public void notice(Notice notice) {
            assertThat(notice.kind()).as(notice.message()).isNotEqualTo(Notice.Kind.FAILED);
        }
    };

    /** @param definitions what stands inside {@code <cepl>} */
    Greenhouse(String definitions) {
        Compilation compilation = RuleCompiler.compile("<cepl>" + definitions + "</cepl>");
        plan = compilation.plan().orElseThrow(() -> new AssertionError(compilation.render("rules")));
        engine = new Engine(plan, SITE, 0, listener);
    }

    static String atom(String id, String source, String when) {
        return "<atomset><atom><id>%s</id><sources><src>%s</src></sources>%s</atom></atomset>"
                .formatted(id, source, when);
    }

    /** The rule whose id is E. */
    static String rule(String body) {
        return "<ceset><ce><id>E</id>" + body + "</ce></ceset>";
    }

    static Value number(double amount) {
        return new Value.Quantity(amount, Unit.NONE);
    }

    Greenhouse read(int minute, String source, Value value) {
        return read(new Reading(minute * MINUTE, source, value));
    }

    Greenhouse read(Reading reading) {
        engine.accept(reading);
        return this;
    }

    /** Lets a minute's readings take effect. */
    Greenhouse settle(int minute) {
        engine.advance(minute * MINUTE + GATHERING);
        return this;
    }

    void restart() {
        engine = Engine.resume(plan, SITE, engine.snapshot(), 0, 0, listener);
    }

    /** The present confidence of the state E. */
    double chance() {
        return engine.chance("E", List.of());
    }

    Event last() {
        return events.get(events.size() - 1);
    }
}
