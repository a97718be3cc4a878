package org.openhab.automation.trellis.language.internal.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.text.Suggestions;

/**
 * What one expression can see.
 *
 * @param self the reading or event that bare names refer to
 */
public record Environment(
        Globals globals, Clause clause, List<Member> members, Profile self, Map<String, Substitution> variables) {
    public Environment(Globals globals, Clause clause, List<Member> members, Profile self) {
        this(globals, clause, members, self, Map.of());
    }

    public Environment with(Map<String, Substitution> bound) {
        return new Environment(globals, clause, members, self, bound);
    }

    /** Checks an expression that must be true or false. */
    public Expr condition(Syntax syntax) {
        return new Checker(this).condition(syntax).expr();
    }

    /** Checks an expression. A bare event stands for the wanted attribute. */
    public Typed value(Syntax syntax, Field wanted) {
        return new Checker(this).check(syntax, wanted);
    }

    /** The member that a name means: {@code a} is the Kleene step {@code a[]} only if there is no plain {@code a}. */
    public Optional<Member> member(String name, boolean indexed) {
        return members.stream()
                .filter(member -> member.name().equals(name))
                .min(Comparator.comparing(member -> (member.role() == Member.Role.KLEENE) != indexed));
    }

    /** Says that no member has this name, with the likeliest cause. */
    public String noMember(String name) {
        List<String> names = members.stream().map(Member::name).distinct().toList();
        Optional<Member> ofType = members.stream()
                .filter(member -> member.type().id().equals(name))
                .findFirst();
        String hint = ofType.map(member -> " Here " + name + " is called '" + member.name() + "'.")
                .orElse(Suggestions.hint(name, names));
        return "This rule has no member or step '" + name + "'."
                + (hint.isEmpty() && !names.isEmpty() ? " It has " + String.join(", ", names) + "." : hint);
    }
}
