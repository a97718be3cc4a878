package org.openhab.automation.trellis.runtime.internal.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a second runtime out of a folder, whether it is in this JVM, under any class loader, or in another process. */
public final class FolderLock {
    private static final String FILE = "lock";
    private static final Logger LOG = LoggerFactory.getLogger(FolderLock.class);

    private final Folder folder;

    /**
     * The name of a system property that serves as the lock within this JVM, while it is held. A second runtime in the
     * JVM must not even open the lock file: on POSIX, closing it would release the lock of the first.
     */
    private @Nullable String property;

    private @Nullable FileChannel channel;

    public FolderLock(Folder folder) {
        this.folder = folder;
    }

    /**
     * Takes the lock if it is free, and returns whether this runtime holds it. A folder that cannot be locked, such as
     * a read-only one, counts as held.
     */
    public synchronized boolean acquire() {
        if (property != null) {
            return true;
        }
        String name = "org.openhab.automation.trellis.lock:" + canonicalPath();
        if (System.getProperties().putIfAbsent(name, "held") != null) {
            return false;
        }
        property = name;
        try {
            channel = FileChannel.open(folder.file(FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                release();
            }
        } catch (OverlappingFileLockException e) {
            release();
        } catch (IOException | UnsupportedOperationException e) {
            LOG.debug("{} cannot be locked", folder, e);
        }
        return property != null;
    }

    public synchronized void release() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            LOG.debug("The lock of {} cannot be closed", folder, e);
        }
        if (property != null) {
            System.clearProperty(property);
        }
        channel = null;
        property = null;
    }

    private Path canonicalPath() {
        try {
            folder.create();
            return folder.file("").toRealPath();
        } catch (IOException e) {
            return folder.file("").toAbsolutePath().normalize();
        }
    }
}
