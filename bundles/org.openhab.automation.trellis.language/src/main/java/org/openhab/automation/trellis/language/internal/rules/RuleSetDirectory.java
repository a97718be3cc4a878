package org.openhab.automation.trellis.language.internal.rules;

import java.util.Optional;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.language.internal.check.Directory;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.source.Fragment;

/** Looks names up among a rule set's definitions and sensors. */
record RuleSetDirectory(Dependencies hierarchy, Catalog catalog, KnownSources sources, boolean hasOrigin)
        implements Directory {
    /** One that has not been built yet, since only an action reads it, has any type. */
    @Override
    public Optional<Named> value(String id) {
        return hierarchy
                .entry(id)
                .filter(Dependencies.Entry::isValue)
                .map(entry -> new Named(
                        catalog.profile(new EventType(id, false))
                                .type(Field.VALUE)
                                .orElse(Type.ANY),
                        entry.node()
                                .attribute("groupby")
                                .filter(name -> !name.isEmpty())
                                .map(name -> Field.of(name.text()))
                                .orElse(null)));
    }

    @Override
    public boolean isEvent(String id) {
        return hierarchy.entry(id).filter(entry -> !entry.isValue()).isPresent();
    }

    @Override
    public Profile event(Fragment name) {
        return catalog.profile(catalog.type(name));
    }

    @Override
    public Type source(Fragment name) {
        return sources.current(name, hierarchy.readable());
    }

    @Override
    public Type group(Fragment name) {
        return sources.group(name).value();
    }

    @Override
    public boolean isSource(String name) {
        return sources.isKnown(name);
    }

    @Override
    public boolean isGroup(String name) {
        return sources.isGroup(name);
    }

    @Override
    public void checkItem(Fragment name) {
        sources.checkItem(name);
    }
}
