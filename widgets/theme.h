#pragma once

#include <QColor>
#include <QIcon>
#include <QPalette>

#include "analysis/layout/figure.h"

namespace tactus::widgets {

/// The colours of figures and of the window around them.
struct Theme {
    bool isDark = false;
    QColor paper;
    QColor ink;
    QColor faintInk;
    QColor grid;
    QColor accent;

    static Theme light();
    static Theme dark();
    /// The one that suits the application's palette.
    static Theme current();

    [[nodiscard]] QColor colour(layout::Colour name) const;
    [[nodiscard]] QPalette palette() const;
};

QColor withAlpha(QColor colour, double alpha);
QColor blend(const QColor& from, const QColor& to, double share);

/// One of icons/*.svg in the current theme's ink.
QIcon themedIcon(const QString& name);

}  // namespace tactus::widgets
