package org.openhab.automation.trellis.engine.event;

/** Receives what the engine finds, on the thread that drives it. It must not drive the engine itself. */
@FunctionalInterface
public interface Listener {
    void event(Event event);

    default void notice(Notice notice) {}

    /** Hears of every change of a value, after the states that changed at the same instant. */
    default void value(ValueChange change) {}
}
