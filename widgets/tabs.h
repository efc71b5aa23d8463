#pragma once

#include <QStringList>

class QTabBar;
class QWidget;

namespace tactus::widgets {

/// A flat tab bar that shows only when there is a choice.
QTabBar* newTabBar(const QString& accessibleName, QWidget* parent);

/// Emits nothing. An index past the last tab opens the first.
void setTabs(QTabBar& bar, const QStringList& titles, int current);

}  // namespace tactus::widgets
