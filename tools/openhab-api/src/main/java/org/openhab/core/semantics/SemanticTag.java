package org.openhab.core.semantics;

import org.openhab.core.common.registry.Identifiable;

public interface SemanticTag extends Identifiable<String> {}
