#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace tactus::app {

/// Keeps the application light or dark: as the user chose, or else as the desktop is.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance();

    /// "system", "light" or "dark".
    [[nodiscard]] static QString choice();
    void choose(const QString& choice);

#ifdef QT_DBUS_LIB
private slots:
    void takeDesktopSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void apply() const;

    bool desktopIsDark_;
};

}  // namespace tactus::app
