package org.openhab.core.thing;

public record ThingStatusInfo(ThingStatus getStatus) {}
