#include "app/window/appearance.h"

#include <QProcess>
#include <QScopeGuard>

#include "tests/support/suite.h"
#include "widgets/theme.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace tactus::app {

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    void theThemeFollowsTheDesktopWhileRunning() {
#ifdef QT_DBUS_LIB
        QProcess bus;
        bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY(bus.waitForReadyRead());
        const QByteArray address = bus.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        const auto ending = qScopeGuard([&] {
            qunsetenv("DBUS_SESSION_BUS_ADDRESS");
            bus.terminate();
            bus.waitForFinished();
        });
        QDBusConnection portal = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(portal.registerService("org.freedesktop.portal.Desktop"));

        const Appearance appearance;
        const auto isDarkAfter = [&](uint scheme) {
            portal.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings",
                                                   "SettingChanged")
                        << "org.freedesktop.appearance"
                        << "color-scheme" << QVariant::fromValue(QDBusVariant(scheme)));
            return widgets::Theme::current().isDark;
        };
        QTRY_VERIFY(isDarkAfter(1));
        QTRY_VERIFY(!isDarkAfter(2));
#else
        QSKIP("Qt has no D-Bus here.");
#endif
    }
};

TACTUS_SUITE(AppearanceTest)

}  // namespace tactus::app

#include "appearance_test.moc"
