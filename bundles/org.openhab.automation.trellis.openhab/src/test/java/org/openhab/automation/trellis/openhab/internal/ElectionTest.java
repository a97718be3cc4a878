package org.openhab.automation.trellis.openhab.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

class ElectionTest {
    @ParameterizedTest
    @ValueSource(ints = {Bundle.STARTING, Bundle.ACTIVE, Bundle.STOPPING})
    void thereIsNoVacancyUntilTheOtherVersionHasWithdrawnItsServices(int state) {
        assertThat(against(bundle(state, () -> new ServiceReference<?>[1])).vacant())
                .isFalse();
        assertThat(against(bundle(state, () -> null)).vacant()).isTrue();
    }

    @Test
    void aVersionThatHasJustBeenUninstalledLeavesAVacancy() {
        Bundle gone = bundle(Bundle.UNINSTALLED, () -> {
            throw new IllegalStateException("The bundle is uninstalled.");
        });
        assertThat(against(gone).vacant()).isTrue();
    }

    /** The context's own bundle also stands in for the system bundle. */
    private static Election against(Bundle other) {
        Bundle own = bundle(Bundle.ACTIVE, () -> null);
        return new Election((BundleContext) Proxy.newProxyInstance(
                BundleContext.class.getClassLoader(),
                new Class<?>[] {BundleContext.class},
                (context, method, arguments) ->
                        method.getName().equals("getBundles") ? new Bundle[] {own, other} : own));
    }

    private static Bundle bundle(int state, Supplier<@Nullable Object> services) {
        return (Bundle) Proxy.newProxyInstance(
                Bundle.class.getClassLoader(),
                new Class<?>[] {Bundle.class},
                (bundle, method, arguments) -> switch (method.getName()) {
                    case "equals" -> bundle == arguments[0];
                    case "getSymbolicName" -> "trellis";
                    case "getState" -> state;
                    case "getRegisteredServices" -> services.get();
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }
}
