package org.openhab.automation.trellis.openhab.internal.page;

import static org.openhab.core.auth.Role.ADMIN;
import static org.openhab.core.auth.Role.USER;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.security.RolesAllowed;
import javax.servlet.http.HttpServletRequest;
import javax.ws.rs.GET;
import javax.ws.rs.POST;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.core.Context;
import javax.ws.rs.core.Response;
import javax.ws.rs.core.SecurityContext;
import javax.ws.rs.core.StreamingOutput;
import javax.ws.rs.core.UriInfo;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.http.Role;
import org.openhab.core.io.rest.RESTResource;

/** Mounts the page's API behind openHAB's login. A method with no {@link RolesAllowed} would be open to anyone. */
@Path("trellis")
public final class ApiResource implements RESTResource, AutoCloseable {
    /** Those of its OSGi service. */
    public static final Map<String, String> PROPERTIES = Map.of(
            "osgi.jaxrs.resource",
            "true",
            "osgi.jaxrs.name",
            "trellis",
            "osgi.jaxrs.application.select",
            "(osgi.jaxrs.name=openhab)");

    private final Api api;

    public ApiResource(Api api) {
        this.api = api;
    }

    @Override
    public void close() {
        api.close();
    }

    @GET
    @Path("{path: .+}")
    @RolesAllowed({USER, ADMIN})
    public Response get(@PathParam("path") String path, @Context UriInfo uri, @Context SecurityContext caller) {
        return answer(new Request("GET", path, query(uri), InputStream.nullInputStream(), role(caller)));
    }

    @POST
    @Path("{path: .+}")
    @RolesAllowed(ADMIN)
    public Response post(
            @PathParam("path") String path,
            @Context UriInfo uri,
            @Context SecurityContext caller,
            @Context HttpServletRequest request)
            throws IOException {
        return answer(new Request("POST", path, query(uri), request.getInputStream(), role(caller)));
    }

    /** Bodies are streamed both ways, because openHAB would pass any other entity through Gson, even bytes. */
    private Response answer(Request request) {
        var answer = api.handle(request);
        StreamingOutput body = out -> out.write(answer.body());
        Response.ResponseBuilder response = Response.status(answer.status()).entity(body);
        answer.headers().forEach(response::header);
        return response.build();
    }

    /** openHAB's "implicit user role" is not enough: the API shows rules, which openHAB never shows without a login. */
    private static Role role(SecurityContext caller) {
        if (caller.getUserPrincipal() == null) {
            return Role.ANONYMOUS;
        }
        return caller.isUserInRole(ADMIN) ? Role.ADMINISTRATOR : Role.USER;
    }

    private static Map<String, String> query(UriInfo uri) {
        Map<String, String> query = new HashMap<>();
        uri.getQueryParameters()
                .forEach(
                        (name, values) -> query.put(name, values.isEmpty() ? "" : Objects.toString(values.get(0), "")));
        return query;
    }
}
