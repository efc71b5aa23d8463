#include "app/window/appearance.h"

#include <QApplication>
#include <QSettings>

#include "widgets/style.h"
#include "widgets/theme.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace tactus::app {

Appearance::Appearance() : desktopIsDark_(widgets::Theme::current().isDark) {
    QApplication::setStyle(new widgets::WorkbenchStyle);
    apply();
#ifdef QT_DBUS_LIB
    // Qt 6.4 does not report the desktop's colour scheme, so ask the freedesktop portal.
    if (qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
        const QString service = "org.freedesktop.portal.Desktop";
        const QString path = "/org/freedesktop/portal/desktop";
        const QString settings = "org.freedesktop.portal.Settings";
        QDBusConnection bus = QDBusConnection::sessionBus();
        qRegisterMetaType<QDBusVariant>();  // The slot is looked up by the names of its types.
        bus.connect(service, path, settings, "SettingChanged", this,
                    SLOT(takeDesktopSetting(QString, QString, QDBusVariant)));
        QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
        question << "org.freedesktop.appearance"
                 << "color-scheme";
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
                // Read() wraps its value in two variants.
                takeDesktopSetting("org.freedesktop.appearance", "color-scheme",
                                   reply.value().variant().value<QDBusVariant>());
            }
        });
    }
#endif
}

QString Appearance::choice() {
    return QSettings().value("theme", "system").toString();
}

void Appearance::choose(const QString& choice) {
    QSettings().setValue("theme", choice);
    apply();
}

#ifdef QT_DBUS_LIB
void Appearance::takeDesktopSetting(const QString& group, const QString& key,
                                    const QDBusVariant& value) {
    constexpr uint prefersDark = 1;
    if (group == "org.freedesktop.appearance" && key == "color-scheme") {
        desktopIsDark_ = value.variant().toUInt() == prefersDark;
        apply();
    }
}
#endif

void Appearance::apply() const {
    const bool isDark = choice() == "system" ? desktopIsDark_ : choice() == "dark";
    QApplication::setPalette((isDark ? widgets::Theme::dark() : widgets::Theme::light()).palette());
}

}  // namespace tactus::app
