package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Member;
import org.openhab.automation.trellis.language.internal.check.Placement;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;

/** A complex event while it is being read: its members, its groups and the attributes that it has so far. */
final class Draft {

    private final Workspace workspace;
    private final Problems problems;
    private final List<Member> members = new ArrayList<>();
    private final Set<Field> groupBy = new LinkedHashSet<>();
    private final List<Assignment> assignments = new ArrayList<>();
    private final Map<Field, Type> attributes = new HashMap<>();
    private boolean faulty;

    /** Whether expressions can name the members; a state's cannot. */
    private boolean named = true;

    Draft(Workspace workspace) {
        this.workspace = workspace;
        this.problems = workspace.problems();
    }

    Member addMember(String name, Member.Role role, EventType type) {
        Member member =
                new Member(members.size(), name, role, type, workspace.catalog().profile(type));
        members.add(member);
        return member;
    }

    /** Makes this a state, whose events carry the attributes of their latest {@code from} instance. */
    void inherit(List<EventType> from) {
        named = false;
        for (EventType type : from) {
            Profile profile =
                    addMember(type.toString(), Member.Role.SINGLE, type).profile();
            profile.attributes().forEach((field, known) -> attributes.merge(field, known, SourceTraits::common));
            faulty |= profile.faulty();
        }
    }

    /** Call once the members are known. */
    void group(List<Fragment> names) {
        for (Fragment name : names) {
            Field field = Field.of(name.text());
            Optional<Type> type = members.stream()
                    .flatMap(member -> member.profile().type(field).stream())
                    .reduce(SourceTraits::common);
            if (type.isEmpty() && !members.isEmpty()) {
                problems.error(
                        name,
                        "No member has an attribute " + name.quoted() + " to group by."
                                + members.get(0).profile().help(name.text()));
            }
            group(field, type.orElse(Type.ANY));
            Workspace.checkCount(attributes, name);
        }
    }

    void group(Field field, Type type) {
        groupBy.add(field);
        attributes.put(field, type);
    }

    Environment environment(Clause clause) {
        Profile self = new Profile(Map.copyOf(attributes), Placement.UNKNOWN, false, faulty);
        return new Environment(workspace.globals(), clause, named ? List.copyOf(members) : List.of(), self);
    }

    /** Checks what a {@code <cfunc>} or RETURN gives to an attribute, and sets it. */
    void assign(Fragment name, Optional<Syntax> syntax, Environment environment) {
        Field field = Field.of(name.text());
        Field wanted = Profile.isCommon(field) || field.equals(Field.ZONE) ? field : Field.VALUE;
        Typed value = syntax.map(written -> environment.value(written, wanted)).orElse(Typed.FAULTY);
        if (field.kind() == Field.Kind.CONFIDENCE && value.expr() instanceof Expr.Confidence) {
            // This changes nothing, but shows the confidence among the attributes.
            assignments.add(new Assignment(new Field(Field.Kind.OTHER, field.name()), value.expr()));
            return;
        }
        if (field.kind() == Field.Kind.SOURCE || field.kind() == Field.Kind.CONFIDENCE) {
            problems.error(
                    name, name.quoted() + " is a built-in attribute that a rule cannot set. Choose another name.");
        } else if (assigns(field)) {
            problems.error(name, name.quoted() + " is set twice.");
        } else if (!takes(field, value.type())) {
            problems.error(
                    syntax.map(Syntax::place).orElse(name),
                    name.quoted() + " takes " + Type.of(field).describe() + ", but this is "
                            + value.type().describe() + ".");
        } else if (field.kind() == Field.Kind.RADIUS
                && value.expr() instanceof Expr.Constant constant
                && constant.value() instanceof Value.Quantity radius
                && radius.amount() < 0) {
            problems.error(syntax.map(Syntax::place).orElse(name), "A radius cannot be negative.");
        }
        assignments.add(new Assignment(field, value.expr()));
        attributes.put(field, Profile.isCommon(field) ? Type.of(field) : value.type());
        Workspace.checkCount(attributes, name);
    }

    private static boolean takes(Field field, Type given) {
        boolean spatial = given.mayBe(Type.Kind.POSITION) || given.mayBe(Type.Kind.AREA);
        return switch (field.kind()) {
            case TIME, BEGIN, END, INTERVAL -> given.mayBe(Type.Kind.TIME) || given.mayBe(Type.Kind.SPAN);
            case POSITION, AREA -> spatial;
            case X, Y, Z, RADIUS -> spatial || (given.mayBe(Type.Kind.QUANTITY) && given.mayConvertTo(Type.of(field)));
            case ZONE -> given.mayBe(Type.Kind.TEXT);
            default -> true;
        };
    }

    boolean assigns(Field field) {
        return assignments.stream().anyMatch(assignment -> assignment.field().equals(field));
    }

    boolean has(Field field) {
        return attributes.containsKey(field);
    }

    /** Adds an attribute that the engine gives. */
    void declare(Field field, Type type) {
        attributes.put(field, type);
    }

    /** Adds an attribute that is declared but never set. */
    void declare(Fragment name) {
        attributes.putIfAbsent(Field.of(name.text()), Type.ANY);
        Workspace.checkCount(attributes, name);
    }

    List<Field> groupBy() {
        return List.copyOf(groupBy);
    }

    List<Assignment> assignments() {
        return List.copyOf(assignments);
    }

    Profile profile() {
        boolean placed = Stream.of("p", "x", "y", "r").map(Field::of).anyMatch(this::assigns);
        Placement placement = placed
                ? Placement.UNKNOWN
                : Placement.combining(members.stream()
                        .map(member -> member.profile().placement())
                        .toList());
        return new Profile(Map.copyOf(attributes), placement, false, faulty);
    }
}
