package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.internal.xml.Node;

/**
 * The definitions that one definition's expressions name, before those are checked.
 *
 * @param needed those that must be worked out first
 * @param counted the events whose instances a range counts, or counts since; they may depend on the definition itself
 */
record FormulaUses(List<Fragment> needed, List<Fragment> counted) {
    /** The expressions that are a value's or a state's formulas. */
    static List<Syntax> formulasOf(Node node, Parses parses) {
        if (node.name().equals("value")) {
            return parses.expression(node).stream().toList();
        }
        return node.children("state").stream()
                .flatMap(state -> Stream.of("on", "off").flatMap(name -> state.attribute(name).stream()))
                .flatMap(text -> parses.expression(text).stream())
                .toList();
    }

    /** @param kinds gives the definition of an id */
    static FormulaUses of(List<Syntax> formulas, Function<String, Optional<Dependencies.Entry>> kinds) {
        FormulaUses uses = new FormulaUses(new ArrayList<>(), new ArrayList<>());
        formulas.forEach(formula -> uses.add(formula, kinds));
        return uses;
    }

    private void add(Syntax syntax, Function<String, Optional<Dependencies.Entry>> kinds) {
        if (syntax instanceof Syntax.Call call && Set.of("item", "trouble").contains(call.key())) {
            return;
        }
        if (syntax instanceof Syntax.Call call && call.key().equals("chance")) {
            call.onlyName().ifPresent(needed::add);
        } else if (syntax instanceof Syntax.Name name && name.index() == Syntax.Index.NONE) {
            kinds.apply(name.name())
                    .filter(entry -> entry.isValue() || entry.isState())
                    .ifPresent(entry -> needed.add(name.place()));
        } else if (syntax instanceof Syntax.Range range) {
            Fragment name = Dependencies.bareName(range.name());
            kinds.apply(name.text())
                    .filter(entry -> !range.item())
                    .ifPresent(entry -> (entry.isValue() ? needed : counted).add(name));
            range.since().map(Dependencies::bareName).ifPresent(counted::add);
        }
        syntax.operands().forEach(operand -> add(operand, kinds));
    }
}
