package org.openhab.automation.trellis.language.internal.rules;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Member;
import org.openhab.automation.trellis.language.internal.check.Substitution;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Constants;
import org.openhab.automation.trellis.language.internal.syntax.ExpressionParser;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** One {@code <jfunc>} or {@code <cfunc>}, with the variables of CEPL's long form. */
final class Functions {
    private static final List<String> JUDGED = List.of("time", "interval", "position", "area", "source", "other");
    private static final List<String> TYPES =
            Vocabulary.element("constant").attributes().getOrDefault("type", List.of());
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{\\s*([^{}\\s]*)\\s*}");

    private final Workspace workspace;
    private final Problems problems;
    private final Node node;
    private final Environment outer;

    /** What {@code <attr>} names; nothing for {@code other}. */
    private final Optional<Field> subject;

    private final Map<String, Substitution> bindings = new HashMap<>();
    private final Map<String, String> spelledOut = new HashMap<>();

    Functions(Workspace workspace, Node node, Environment outer) {
        this.workspace = workspace;
        this.problems = workspace.problems();
        this.node = node;
        this.outer = outer;
        Optional<Node> attr = node.child("attr");
        attr.ifPresent(element ->
                workspace.refuse(element, "expr", "belongs in <otherattrs>; here the expression goes in <func>"));
        subject = problems.read(
                        attr.map(Node::content),
                        text -> outer.clause() == Clause.JUDGE ? Scalars.choice(text, JUDGED) : text.text())
                .filter(name -> !name.equals("other"))
                .map(Field::of);
        Ids ids = new Ids("variable", problems);
        for (Node variable : node.child("variables").map(Node::children).orElse(List.of())) {
            problems.attempt(() -> variable.required("id")).filter(ids::add).ifPresent(id -> bind(id.text(), variable));
        }
    }

    Environment environment() {
        return outer.with(bindings);
    }

    Optional<Syntax> syntax() {
        return problems.attempt(() -> node.requiredChild("func")).flatMap(workspace.parses()::expression);
    }

    /** The function with its variables spelled out, as an explanation shows it. */
    String text(Syntax syntax) {
        String written =
                node.child("func").map(Node::content).orElse(syntax.place()).oneLine();
        return VARIABLE.matcher(written)
                .replaceAll(found -> Matcher.quoteReplacement(spelledOut.getOrDefault(found.group(1), found.group())));
    }

    private void bind(String id, Node variable) {
        Substitution binding = problems.attempt(() ->
                        variable.name().equals("var") ? event(variable) : new Substitution.Constant(constant(variable)))
                .orElse(new Substitution.Constant(Typed.FAULTY));
        String attribute =
                binding instanceof Substitution.Event event && !event.fields().isEmpty()
                        ? "." + event.fields().get(0).name()
                        : "";
        bindings.put(id, binding);
        spelledOut.put(id, variable.content().brief() + attribute);
    }

    private Substitution event(Node variable) {
        Fragment name = variable.text();
        Member member =
                outer.member(name.text(), false).orElseThrow(() -> new Mistake(name, outer.noMember(name.text())));
        Optional<Fragment> attr = variable.attribute("attr");
        if (attr.isEmpty()) {
            return new Substitution.Event(
                    member,
                    subject.filter(field -> member.profile().type(field).isPresent())
                            .map(Functions::meanings)
                            .orElse(List.of()));
        }
        return new Substitution.Event(member, List.of(member.field(attr.get())));
    }

    /** CEPL sets a whole area through {@code px}, so there a variable is also the area or position that a coupling needs. */
    private static List<Field> meanings(Field field) {
        return switch (field.kind()) {
            case X, Y, Z, RADIUS -> List.of(field, Field.of("r"), Field.of("p"));
            default -> List.of(field);
        };
    }

    private Typed constant(Node constant) {
        Fragment text = constant.text();
        String type = constant.attribute("type")
                .map(name -> Scalars.choice(name, TYPES))
                .orElse("default");
        Type.Kind kind =
                switch (type) {
                    case "default" -> subject.map(Functions::defaultKind).orElse(Type.Kind.ANY);
                    case "float", "double", "int", "integer" -> Type.Kind.QUANTITY;
                    case "string" -> Type.Kind.TEXT;
                    case "boolean" -> Type.Kind.TRUTH;
                    default -> Type.of(Field.of(type)).kind();
                };
        Value value =
                switch (kind) {
                    case TEXT -> unquoted(text);
                    case TRUTH -> Scalars.flag(text) ? Value.TRUE : Value.FALSE;
                    case SOURCES ->
                        text.text().startsWith("{") ? parsed(text) : new Value.Sources(List.of(text.text()));
                    case AREA ->
                        Character.isLetter(text.text().charAt(0))
                                ? new Value.Region(Constants.area(text, false))
                                : parsed(text);
                    case ANY -> Character.isLetter(text.text().charAt(0)) ? unquoted(text) : parsed(text);
                    default -> parsed(text);
                };
        if (!fits(kind, Type.Kind.of(value), type.equals("default"))) {
            throw new Mistake(
                    text,
                    "This constant should be " + kind.noun() + ", but " + text.quoted() + " is "
                            + Type.of(value).describe() + ".");
        }
        return Typed.constant(value);
    }

    /** The parts of a position or area may be given the whole, so their constants can be of several kinds. */
    private static Type.Kind defaultKind(Field field) {
        return meanings(field).size() > 1 ? Type.Kind.ANY : Type.of(field).kind();
    }

    /** @param loosely whether a relative of the kind will do, such as a span among times */
    private static boolean fits(Type.Kind wanted, Type.Kind found, boolean loosely) {
        Set<Type.Kind> both = EnumSet.of(wanted, found);
        return wanted == found
                || wanted == Type.Kind.ANY
                || both.equals(EnumSet.of(Type.Kind.TIME, Type.Kind.TIME_OF_DAY))
                || (loosely
                        && (EnumSet.of(Type.Kind.TIME, Type.Kind.SPAN).equals(both)
                                || EnumSet.of(Type.Kind.POSITION, Type.Kind.AREA)
                                        .equals(both)));
    }

    private Value parsed(Fragment text) {
        return Constants.valueOf(
                ExpressionParser.parse(text, workspace.globals().timezone()));
    }

    private static Value unquoted(Fragment text) {
        return new Value.Text(text.text().replaceAll("(?s)^[\"“”„](.*)[\"“”]$", "$1"));
    }
}
