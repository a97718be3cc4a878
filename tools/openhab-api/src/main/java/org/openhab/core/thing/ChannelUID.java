package org.openhab.core.thing;

public record ChannelUID(ThingUID getThingUID, String id) {}
