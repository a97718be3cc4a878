package org.openhab.automation.trellis.language.internal.rules;

import java.util.Map;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.language.internal.check.Globals;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** What the readers of one rule set share. */
record Workspace(Globals globals, KnownSources sources, Catalog catalog, Parses parses, FormulaReader formulas) {
    Problems problems() {
        return globals.problems();
    }

    /** Ends the compilation if an atom or event has too many attributes, since each of its parents would copy them. */
    static void checkCount(Map<Field, Type> attributes, Fragment place) {
        if (attributes.size() > Limits.ATTRIBUTES) {
            throw new Mistake(place, "An event has more attributes than the limit of " + Limits.ATTRIBUTES + ".");
        }
    }

    /** Reports an attribute that its element has only in other places. */
    void refuse(Node element, String attribute, String reason) {
        element.attribute(attribute).ifPresent(value -> problems().error(value, attribute + "=\"…\" " + reason + "."));
    }
}
