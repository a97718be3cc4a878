package org.openhab.automation.trellis.runtime.internal.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Collects what the rules produce under the lock, for the threads that hand it on without. */
final class Outbox implements Outlet {
    private final History history;
    private final Subscribers subscribers;
    private final Function<String, Optional<Tally>> tallies;
    private final Queue<Consumer<Subscriber>> news = new ConcurrentLinkedQueue<>();
    private final List<Dispatcher.Outgoing> commands = new ArrayList<>();

    Outbox(History history, Subscribers subscribers, Function<String, Optional<Tally>> tallies) {
        this.history = history;
        this.subscribers = subscribers;
        this.tallies = tallies;
    }

    Listener listenerOf(Slot slot) {
        return new Listener() {
            @Override
            public void event(Event event) {
                slot.tally.event(event);
                slot.unsaved = true;
                long id = history.add(slot.id, event);
                news.add(subscriber -> subscriber.event(id, slot.id, event));
            }

            @Override
            public void notice(Notice notice) {
                slot.tally.notice(notice);
            }
        };
    }

    @Override
    public void send(Command command, @Nullable Command owed) {
        commands.add(new Dispatcher.Outgoing(command, command.dryRun() ? null : owed));
    }

    void sent(Command command) {
        tallies.apply(command.ruleSet()).ifPresent(tally -> tally.command(command));
    }

    @Override
    public void trouble(Trouble trouble) {
        news.add(subscriber -> subscriber.trouble(trouble));
    }

    @Override
    public void notice(String ruleSet, Notice notice) {
        tallies.apply(ruleSet).ifPresent(tally -> tally.notice(notice));
    }

    boolean hasNews() {
        return !news.isEmpty();
    }

    boolean hasCommands() {
        return !commands.isEmpty();
    }

    List<Dispatcher.Outgoing> takeCommands() {
        List<Dispatcher.Outgoing> taken = List.copyOf(commands);
        commands.clear();
        return taken;
    }

    /** To be called without the runtime's lock. Callers take turns, which keeps the events in order. */
    synchronized void tellSubscribers() {
        for (Consumer<Subscriber> next = news.poll(); next != null; next = news.poll()) {
            subscribers.tell(next);
        }
    }
}
