package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.List;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * What a partial match remembers of one step, because a later condition reads it.
 *
 * @param instances its instances or just the last; for a negated step, the neighbours on either side
 * @param aggregates the values so far of the step's {@link KleeneAggregate}s
 */
public record StepMemory(List<Instance> instances, List<Value> aggregates) {}
