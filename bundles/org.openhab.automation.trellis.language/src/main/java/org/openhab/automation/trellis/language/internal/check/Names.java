package org.openhab.automation.trellis.language.internal.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Resolves names, variables and attributes. */
final class Names {
    private static final Set<String> STATES = Set.of("ON", "OFF", "OPEN", "CLOSED");
    private static final Set<Field.Kind> SPATIAL = EnumSet.of(
            Field.Kind.POSITION, Field.Kind.X, Field.Kind.Y, Field.Kind.Z, Field.Kind.AREA, Field.Kind.RADIUS);

    private final Environment environment;
    private final Problems problems;

    Names(Environment environment) {
        this.environment = environment;
        this.problems = environment.globals().problems();
    }

    /** The member that the syntax names, if it is the bare name of one. */
    Optional<Reference> reference(Syntax syntax) {
        if (syntax instanceof Syntax.Variable variable
                && environment.variables().get(variable.id()) instanceof Substitution.Event event) {
            return Optional.of(new Reference(syntax.place(), event.member(), Syntax.Index.NONE, event.fields()));
        }
        if (syntax instanceof Syntax.Access access && access.attribute().text().equals("cleared")) {
            return environment
                    .member(access.place().text(), false)
                    .map(member -> new Reference(access.place(), member, Syntax.Index.NONE, List.of()));
        }
        if (syntax instanceof Syntax.Name name) {
            return environment
                    .member(name.name(), name.index() != Syntax.Index.NONE)
                    .map(member -> new Reference(name.place(), member, name.index(), List.of()));
        }
        return Optional.empty();
    }

    /** @param eachInstance whether this is inside an aggregate, or an operand that spreads over instances */
    Typed attribute(Reference reference, Field field, Fragment place, boolean eachInstance) {
        Member member = reference.member();
        checkUse(reference, eachInstance);
        Type type = member.type(field, place);
        checkPlaced(member.profile(), field, reference.place().through(place));
        return new Typed(new Expr.Attribute(member.index(), reference.index() == Syntax.Index.PREVIOUS, field), type);
    }

    private void checkUse(Reference reference, boolean eachInstance) {
        Member member = reference.member();
        Syntax.Index index = reference.index();
        boolean where = environment.clause() == Clause.WHERE;
        String name = member.name();
        if (index != Syntax.Index.NONE && !member.many()) {
            throw new Mistake(
                    reference.place(), "'" + name + "' is one instance, not a Kleene step. Leave the brackets out.");
        }
        if (member.role() == Member.Role.NEGATED && !where) {
            throw new Mistake(
                    reference.place(),
                    "The negated step '" + name + "' has no instance in a match. Only WHERE can mention it.");
        }
        if (index == Syntax.Index.PREVIOUS && (!where || eachInstance)) {
            throw new Mistake(
                    reference.place(),
                    name + "[i-1] compares neighbours in WHERE, and cannot stand elsewhere or inside an aggregate.");
        }
        if (index == Syntax.Index.CURRENT && !where && !eachInstance) {
            throw new Mistake(
                    reference.place(),
                    name + "[i] tests each instance in WHERE. Here, use an aggregate, such as max(" + name
                            + "[].value).");
        }
        if (index == Syntax.Index.ALL && where && !eachInstance) {
            throw new Mistake(
                    reference.place(),
                    "In WHERE, " + name + "[] stands only in count, min, max, first and last. Test each instance"
                            + " with " + name + "[i], or all of them together in HAVING.");
        }
    }

    /** A name that is no member: an attribute of the reading or event itself, or a constant. */
    Typed bare(Syntax.Name name) {
        String word = name.name();
        boolean formula = environment.clause() == Clause.FORMULA;
        Inputs inputs = new Inputs(environment);
        if (name.index() != Syntax.Index.NONE) {
            throw formula
                    ? Syntax.Range.of(name)
                            .map(inputs::stray)
                            .orElseGet(() -> new Mistake(name.place(), "Only a query has steps with an index."))
                    : new Mistake(name.place(), environment.noMember(word));
        }
        Optional<Typed> own = own(Field.of(word), name.place())
                .filter(found -> !formula || word.equals(Field.of(word).name()))
                .or(() -> inputs.defined(name.place()));
        if (own.isPresent()) {
            return own.get();
        }
        if (STATES.contains(word)) {
            return Typed.constant(new Value.Text(word));
        }
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return Typed.constant(Boolean.parseBoolean(word) ? Value.TRUE : Value.FALSE);
        }
        if (formula) {
            return inputs.source(name.place());
        }
        throw new Mistake(name.place(), unknown(word));
    }

    Optional<Typed> own(Field field, Fragment place) {
        Profile self = environment.self();
        Optional<Type> type = environment.clause().sees(field)
                ? self.type(field)
                : Optional.ofNullable(self.attributes().get(field));
        checkPlaced(self, field, place);
        return type.map(known -> new Typed(new Expr.Attribute(Scope.SELF, false, field), known));
    }

    private String unknown(String word) {
        List<String> known = new ArrayList<>(STATES);
        environment.members().forEach(member -> known.add(member.name()));
        environment.self().attributes().keySet().forEach(field -> known.add(field.name()));
        Optional<Member> owner = environment.members().stream()
                .filter(member -> !member.profile().faulty()
                        && member.profile().type(Field.of(word)).isPresent())
                .findFirst();
        if (owner.isPresent()) {
            return "Say whose '" + word + "' is meant, as in " + owner.get().name() + "." + word + ".";
        }
        if (environment.members().stream().anyMatch(member -> member.type().id().equals(word))) {
            return environment.noMember(word);
        }
        String item = "item(\"" + word + "\")";
        if (environment.globals().directory().isSource(word)) {
            return environment.clause() == Clause.ATOM
                    ? "Write 'value' for this atom's reading, or " + item + " for the present state of that Item."
                    : "Write " + item + " for the present state of that Item.";
        }
        if (environment.members().isEmpty()) {
            known.addAll(List.of("source", "confidence", "position", "time"));
        }
        String hint = Suggestions.hint(word, known);
        return "Nothing is called '" + word + "' here."
                + (hint.isEmpty() ? " If it is text, put it in quotes: \"" + word + "\"." : hint);
    }

    Typed variable(Syntax.Variable variable) {
        if (environment.variables().get(variable.id()) instanceof Substitution.Constant constant) {
            return constant.value();
        }
        throw new Mistake(
                variable.place(),
                "No <var> or <constant> has the id '" + variable.id() + "'."
                        + Suggestions.hint(
                                variable.id(), environment.variables().keySet()));
    }

    private void checkPlaced(Profile profile, Field field, Fragment place) {
        Placement.Unplaced unplaced = profile.placement().unplaced();
        if (unplaced == null || !SPATIAL.contains(field.kind())) {
            return;
        }
        String problem = "This needs a position, and the sensor '" + unplaced.source() + "' has none";
        String mend = " Give it x and y, or lat and lon.";
        if (unplaced.certainty() == Placement.Certainty.UNDESCRIBED) {
            problems.note(place, problem + " in this rule set. It must come from its metadata or its readings.");
        } else if (unplaced.certainty() == Placement.Certainty.DESCRIBED) {
            problems.warn(place, problem + ", unless its metadata or its readings bring one." + mend);
        } else if (profile.placement().nowhere()) {
            problems.error(place, problem + "." + mend);
        } else {
            problems.warn(place, problem + "." + mend);
        }
    }
}
