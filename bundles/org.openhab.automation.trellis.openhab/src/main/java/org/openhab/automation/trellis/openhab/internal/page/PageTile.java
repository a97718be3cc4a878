package org.openhab.automation.trellis.openhab.internal.page;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.openhab.internal.Trellis;
import org.openhab.automation.trellis.web.Assets;
import org.openhab.core.ui.tiles.Tile;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The entry in Main UI's list of other apps. */
@Component(service = Tile.class, reference = @Reference(name = "trellis", service = Trellis.class))
public final class PageTile implements Tile {
    @Override
    public String getName() {
        return "Trellis";
    }

    @Override
    public String getUrl() {
        return Assets.ROOT;
    }

    @Override
    public String getImageUrl() {
        return Assets.ROOT + "icon.svg";
    }

    @Override
    public @Nullable String getOverlay() {
        return null;
    }
}
