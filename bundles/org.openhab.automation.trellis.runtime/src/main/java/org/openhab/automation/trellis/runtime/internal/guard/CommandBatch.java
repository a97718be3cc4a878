package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.output.Command;

/**
 * The commands that have been decided and not yet handed to the host. Those to an Item with a master stay until the end
 * of the instant, so that the master can go off before them. Where all members of a group get the same command, it goes
 * to the group.
 */
final class CommandBatch {
    private final Switchboard board;
    private final List<Parcel> prompt = new ArrayList<>();
    private final List<Parcel> deferred = new ArrayList<>();
    private final List<Parcel> sentToGroups = new ArrayList<>();

    /**
     * @param command addressed as its action wrote it, perhaps to a group
     * @param depth how many masters stand behind the Items
     */
    record Parcel(
            List<Actuator> to, Command command, @Nullable Command owed, int depth) {}

    CommandBatch(Switchboard board) {
        this.board = board;
    }

    void add(Actuator actuator, Command command, @Nullable Command owed) {
        int depth = board.wiring().depth(actuator.item);
        (depth == 0 ? prompt : deferred).add(new Parcel(List.of(actuator), command, owed, depth));
    }

    boolean defers() {
        return !deferred.isEmpty();
    }

    /**
     * Removes and returns the commands that can go out.
     *
     * @param all whether the instant is over, so that the deferred ones go too
     */
    List<Parcel> take(boolean all) {
        if (all) {
            deferred.sort(Comparator.comparingInt(Parcel::depth));
            prompt.addAll(deferred);
            deferred.clear();
        }
        if (prompt.isEmpty()) {
            return List.of();
        }
        boolean direct = prompt.stream()
                .allMatch(parcel -> parcel.command().item().equals(parcel.to().get(0).item));
        List<Parcel> taken = direct ? List.copyOf(prompt) : addressed();
        prompt.clear();
        return taken;
    }

    /** The Items that an answer to this command concerns. */
    List<String> answered(Command command) {
        for (int i = 0; i < sentToGroups.size(); i++) {
            if (sentToGroups.get(i).command().equals(command)) {
                return sentToGroups.remove(i).to().stream()
                        .map(member -> member.item)
                        .toList();
            }
        }
        return List.of(command.item());
    }

    /**
     * Addresses a command to a group where all its members get it, and otherwise to each member. A member with a second
     * command in the batch gets both under its own name, which keeps them in order.
     */
    private List<Parcel> addressed() {
        Map<Actuator, Long> counts = prompt.stream()
                .collect(Collectors.groupingBy(parcel -> parcel.to().get(0), Collectors.counting()));
        Map<Command, List<Actuator>> receivers = new HashMap<>();
        for (Parcel parcel : prompt) {
            Actuator member = parcel.to().get(0);
            if (counts.getOrDefault(member, 0L) == 1
                    && board.wiring().items(parcel.command().item()).contains(member.item)) {
                receivers
                        .computeIfAbsent(parcel.command(), key -> new ArrayList<>())
                        .add(member);
            }
        }
        receivers
                .entrySet()
                .removeIf(each -> each.getValue().size()
                        != board.wiring().items(each.getKey().item()).size());
        List<Parcel> addressed = new ArrayList<>();
        Set<Command> whole = new HashSet<>();
        for (Parcel parcel : prompt) {
            List<Actuator> members = receivers.get(parcel.command());
            String item = parcel.to().get(0).item;
            if (members == null
                    || !board.wiring().items(parcel.command().item()).contains(item)
                    || parcel.command().item().equals(item)) {
                Command owed = parcel.owed();
                addressed.add(new Parcel(
                        parcel.to(), parcel.command().to(item), owed == null ? null : owed.to(item), parcel.depth()));
            } else if (whole.add(parcel.command())) {
                Parcel toGroup = new Parcel(members, parcel.command(), parcel.owed(), parcel.depth());
                addressed.add(toGroup);
                sentToGroups.add(toGroup);
            }
        }
        return addressed;
    }
}
