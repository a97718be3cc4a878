package org.openhab.automation.trellis.cli.replay;

import java.util.List;
import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Output;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Watches a replay: what goes into the rules, and what comes out. */
public interface Observer extends Output {
    /** The engine may be asked about its state whenever a reading is about to go in. */
    default void started(Engine engine) {}

    default void reading(Reading reading) {}

    default void finished(List<ActuatorTotals> totals) {}

    @Override
    default void event(Event event) {}

    /** Tells each of the observers, of the events and commands of the rules that are shown. */
    static Observer all(List<Observer> observers, Predicate<String> shown) {
        return new Observer() {
            @Override
            public void started(Engine engine) {
                observers.forEach(observer -> observer.started(engine));
            }

            @Override
            public void reading(Reading reading) {
                for (Observer observer : observers) {
                    observer.reading(reading);
                }
            }

            @Override
            public void event(Event event) {
                if (shown.test(event.id())) {
                    observers.forEach(observer -> observer.event(event));
                }
            }

            @Override
            public void command(Command command) {
                if (shown.test(command.event())) {
                    observers.forEach(observer -> observer.command(command));
                }
            }

            @Override
            public void value(ValueChange change) {
                observers.forEach(observer -> observer.value(change));
            }

            @Override
            public void trouble(Trouble trouble) {
                observers.forEach(observer -> observer.trouble(trouble));
            }

            @Override
            public void finished(List<ActuatorTotals> totals) {
                observers.forEach(observer -> observer.finished(totals));
            }

            @Override
            public void notice(Notice notice) {
                observers.forEach(observer -> observer.notice(notice));
            }
        };
    }
}
