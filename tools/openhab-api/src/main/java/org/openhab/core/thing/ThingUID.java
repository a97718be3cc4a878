package org.openhab.core.thing;

public record ThingUID(String uid) {}
