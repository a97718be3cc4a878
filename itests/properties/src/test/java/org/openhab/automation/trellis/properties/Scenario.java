package org.openhab.automation.trellis.properties;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.RuleCompiler;

/** A rule set, with children before parents, and a stream. */
record Scenario(List<Probe> probes, List<Atom> atoms, List<Computed> computed, List<Rule> rules, List<Sample> samples) {
    /** The most unreliable sensors under a state that has a parent. */
    static final int FEW = 4;

    Scenario with(List<Sample> others) {
        return new Scenario(probes, atoms, computed, rules, others);
    }

    /** The same, but with every reading genuine. */
    Scenario withoutGlitches() {
        return with(samples.stream()
                .map(sample -> new Sample(sample.number(), sample.time(), sample.probe(), sample.value(), 1))
                .toList());
    }

    Scenario with(Rule only) {
        return new Scenario(probes, atoms, computed, List.of(only), samples);
    }

    Plan compile() {
        return RuleCompiler.compile(xml()).orThrow();
    }

    private String xml() {
        StringBuilder xml = new StringBuilder("<cepl>\n<sensors>\n");
        probes.forEach(probe -> xml.append(probe.xml()).append('\n'));
        xml.append("</sensors>\n<atomset>\n");
        atoms.forEach(atom -> xml.append(atom.xml()).append('\n'));
        computed.forEach(atom -> xml.append(atom.xml()).append('\n'));
        xml.append("</atomset>\n<ceset>\n");
        rules.forEach(rule -> xml.append("<ce><id>%s</id>%s</ce>\n".formatted(rule.id(), rule.xml())));
        return xml.append("</ceset>\n</cepl>\n").toString();
    }

    /** The events of each rule in turn, until one leaves open what its parents see. */
    Map<Rule, List<Expected>> expected() {
        List<Instance> instances = new ArrayList<>();
        atoms.forEach(atom -> instances.addAll(atom.instances(samples)));
        Map<Rule, List<Expected>> expected = new LinkedHashMap<>();
        for (Rule rule : rules) {
            List<Expected> events = events(rule, instances);
            expected.put(rule, events);
            if (events.stream().anyMatch(event -> event.faces().size() > 1)) {
                break;
            }
            List<Instance> emitted = IntStream.range(0, events.size())
                    .mapToObj(i -> events.get(i).instance(expected.size(), i))
                    .toList();
            instances.addAll(emitted);
            computed.forEach(atom -> instances.addAll(atom.instances(emitted)));
        }
        return expected;
    }

    private static List<Expected> events(Rule rule, List<Instance> instances) {
        List<Instance> inputs = instances.stream()
                .filter(instance -> rule.types().contains(instance.type))
                .sorted(Comparator.comparing(instance -> instance.tick))
                .toList();
        Rule.Grouping grouping = rule.grouping();
        List<Expected> events = new ArrayList<>();
        for (String group :
                inputs.stream().map(grouping::of).distinct().sorted().toList()) {
            if (grouping == Rule.Grouping.NONE || !group.isEmpty()) {
                List<Instance> seen = inputs.stream()
                        .filter(input -> grouping.of(input).isEmpty()
                                || grouping.of(input).equals(group))
                        .toList();
                events.addAll(rule.events(group, seen));
            }
        }
        events.sort(Comparator.comparing(Expected::tick));
        return events;
    }

    @Override
    public String toString() {
        return xml() + "time,source,value,confidence\n"
                + samples.stream().map(Sample::toString).collect(Collectors.joining("\n"));
    }
}
