package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;

/** One action of a rule, for one of the rule's groups. */
public record Raising(ActionId action, List<String> group) {}
