#pragma once

#include <QByteArray>
#include <QSize>
#include <functional>
#include <string>

class QPainter;

namespace tactus::app {

using Drawing = std::function<void(QPainter&)>;

/// A drawing on white as the bytes of an "svg", "pdf" or "png" file. Throws UsageError for
/// any other extension.
QByteArray figureFile(const std::string& extension, QSize size, const QString& title,
                      const Drawing& draw);

}  // namespace tactus::app
