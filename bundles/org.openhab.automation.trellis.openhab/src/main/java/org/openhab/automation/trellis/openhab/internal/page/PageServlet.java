package org.openhab.automation.trellis.openhab.internal.page;

import java.io.IOException;
import java.util.Map;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.openhab.automation.trellis.web.Assets;
import org.openhab.automation.trellis.web.http.Response;

/** Serves the page's own files. They hold nothing of the farm, so they need no login. */
public final class PageServlet extends HttpServlet {
    /** Those of its OSGi service. */
    public static final Map<String, String> PROPERTIES = Map.of(
            "osgi.http.whiteboard.servlet.name", "trellis", "osgi.http.whiteboard.servlet.pattern", Assets.ROOT + "*");

    private static final long serialVersionUID = 1;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String path = request.getPathInfo();
        if (path == null) {
            response.sendRedirect(Assets.ROOT);
            return;
        }
        Response asset = Assets.get(path.substring(1));
        response.setStatus(asset.status());
        asset.headers().forEach(response::setHeader);
        response.setContentLength(asset.body().length);
        response.getOutputStream().write(asset.body());
    }
}
