package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.text.Suggestions;

/** The atoms and complex events that have been built so far, for those that name them. */
final class Catalog {
    private final Dependencies hierarchy;
    private final Problems problems;
    private final Map<String, Atom> atoms = new LinkedHashMap<>();
    private final Map<String, Profile> profiles = new HashMap<>();
    private final Map<String, String> fingerprints = new HashMap<>();

    /** The ids of those that can occur when a sensor sends nothing more: by silence, the clock or an absence. */
    private final Set<String> timed = new HashSet<>();

    Catalog(Dependencies hierarchy, Problems problems) {
        this.hierarchy = hierarchy;
        this.problems = problems;
    }

    /** Call once for each entry, children first. */
    String fingerprint(Dependencies.Entry entry) {
        List<String> below = entry.uses().stream()
                .map(use -> fingerprints.getOrDefault(use.text(), ""))
                .toList();
        String fingerprint = Fingerprints.of(entry.node(), below);
        fingerprints.put(entry.id().text(), fingerprint);
        return fingerprint;
    }

    void add(Atom atom, Profile profile) {
        atoms.put(atom.id(), atom);
        profiles.put(atom.id(), profile);
        if (!(atom.cause() instanceof Atom.When) || atom.events().stream().anyMatch(this::needsNoReading)) {
            timed.add(atom.id());
        }
    }

    void add(ComplexEvent event, Profile profile) {
        profiles.put(event.id(), profile);
        boolean absence = event.body() instanceof Query query
                && query.steps().get(query.steps().size() - 1).kind() == Query.Kind.NEGATED;
        if (absence
                || (event.body() instanceof State state && state.onOff() != null)
                || event.body().memberTypes().stream().anyMatch(this::needsNoReading)) {
            timed.add(event.id());
        }
    }

    void addValue(String id, Profile profile) {
        profiles.put(id, profile);
    }

    boolean isValue(String id) {
        return hierarchy.entry(id).filter(Dependencies.Entry::isValue).isPresent();
    }

    boolean needsNoReading(EventType type) {
        return timed.contains(type.id());
    }

    List<Atom> atoms() {
        return List.copyOf(atoms.values());
    }

    boolean isAtom(EventType type) {
        return hierarchy.entry(type.id()).filter(Dependencies.Entry::isAtom).isPresent();
    }

    /** {@link Profile#FAULTY} for a type that could not be built. */
    Profile profile(EventType type) {
        return profiles.getOrDefault(type.id(), Profile.FAULTY);
    }

    /** Reads {@code Name} or {@code Name.cleared}, and reports one that does not exist. */
    EventType type(Fragment mention) {
        String text = mention.text();
        boolean cleared = text.endsWith(Dependencies.CLEARED);
        String id = Dependencies.bareName(mention).text();
        Optional<Dependencies.Entry> entry = hierarchy.entry(id);
        if (text.startsWith("!")) {
            problems.error(
                    mention,
                    "Only a <state> can name " + mention.quoted()
                            + ". For an absence, use a negated step in a <query>.");
        } else if (entry.isEmpty()) {
            List<String> known = new ArrayList<>(hierarchy.ids());
            hierarchy.states().forEach(state -> known.add(state + Dependencies.CLEARED));
            problems.error(
                    mention,
                    "There is no atom or complex event " + mention.quoted() + "." + Suggestions.hint(text, known));
        } else if (entry.get().isValue()) {
            problems.error(
                    mention,
                    "'" + id + "' is a value, not an event. Make it the <evn> of an atom, or test it in a state's on.");
        } else if (cleared && !entry.get().isState()) {
            problems.error(mention, "'" + id + "' is not a state, so it is never cleared.");
        }
        return new EventType(id, cleared);
    }

    /** The atom {@code !Name}, made when it is first named. */
    EventType opposite(Fragment name) {
        EventType type = type(name);
        EventType opposite = new EventType("!" + type.id(), false);
        Atom atom = atoms.get(type.id());
        if (atom != null && !(atom.cause() instanceof Atom.Every)) {
            Atom.When cause = atom.cause() instanceof Atom.When when
                    ? new Atom.When(negated(when, name), when.chance())
                    : new Atom.When(null);
            add(
                    new Atom(
                            opposite.id(),
                            atom.items(),
                            atom.groups(),
                            atom.events(),
                            cause,
                            atom.attributes(),
                            Fingerprints.of("!" + atom.fingerprint())),
                    profile(type));
        } else if (atom != null || (hierarchy.entry(type.id()).isPresent() && !isAtom(type))) {
            problems.error(
                    name,
                    "Only an atom with sources has an opposite, and " + name.quoted()
                            + " is none. Name what ends the state in until=\"…\".");
        }
        return opposite;
    }

    private Condition negated(Atom.When when, Fragment name) {
        Condition condition = when.condition();
        if (condition == null) {
            problems.warn(name, name.quoted() + " has no <when>, so no reading is its opposite.");
            return new Condition(new Expr.Constant(Value.FALSE), "false");
        }
        return new Condition(new Expr.Not(condition.expr()), "not (" + condition.text() + ")");
    }
}
