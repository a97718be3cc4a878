package org.openhab.core.semantics;

import org.openhab.core.common.registry.Registry;

public interface SemanticTagRegistry extends Registry<SemanticTag, String> {}
