package org.openhab.automation.trellis.web.http;

import java.io.InputStream;
import java.util.Map;

/**
 * One call of the API.
 *
 * @param path below the API's root, with no leading slash; it never holds a name that a user chose
 * @param query decoded, with the first value of each parameter
 * @param body kept only as far as the route's limit, and not closed
 * @param role what the server has established of the caller
 */
public record Request(String method, String path, Map<String, String> query, InputStream body, Role role) {}
