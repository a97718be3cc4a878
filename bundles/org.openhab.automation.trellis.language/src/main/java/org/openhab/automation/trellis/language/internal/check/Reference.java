package org.openhab.automation.trellis.language.internal.check;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;

/**
 * A mention of a member, before an attribute is chosen.
 *
 * @param fields as in {@link Substitution.Event}
 */
record Reference(Fragment place, Member member, Syntax.Index index, List<Field> fields) {
    Field field(Field wanted) {
        return fields.isEmpty() || fields.contains(wanted) ? wanted : fields.get(0);
    }
}
