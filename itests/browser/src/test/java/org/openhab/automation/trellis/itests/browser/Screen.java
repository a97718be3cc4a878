package org.openhab.automation.trellis.itests.browser;

/** The sizes at which the page is tested. */
enum Screen {
    DESKTOP(1300, 800),
    PHONE(390, 780);

    final int width;
    final int height;

    Screen(int width, int height) {
        this.width = width;
        this.height = height;
    }
}
