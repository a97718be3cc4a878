package org.openhab.automation.trellis.openhab.internal.page;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.web.Assets;
import org.openhab.core.ui.tiles.Tile;

/** The entry in Main UI's list of other apps. */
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
