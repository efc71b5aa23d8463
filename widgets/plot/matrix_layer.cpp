#include "widgets/plot/matrix_layer.h"

#include <algorithm>
#include <cmath>

#include "widgets/language.h"

namespace tactus::widgets {
namespace {

/// As many as let the longest number fit a cell; negative when not even its whole part does.
int fittingDecimals(double longest, int decimals, const QFontMetricsF& metrics, double width) {
    while (decimals >= 0 &&
           metrics.horizontalAdvance(shown(Text::fixed(longest, decimals))) + 4 > width) {
        --decimals;
    }
    return decimals;
}

QColor shadeOf(double share, const Theme& theme) {
    if (std::isnan(share)) {
        return blend(theme.paper, theme.grid, 0.6);
    }
    const QColor hue = theme.colour(share < 0 ? layout::Colour::Blue : layout::Colour::Orange);
    return blend(theme.paper, hue, 0.08 + (0.52 * std::min(std::abs(share), 1.0)));
}

void writeNames(Canvas& canvas, const layout::Matrix& matrix, const QRectF& firstCell) {
    QPainter& painter = canvas.painter();
    const QFontMetricsF metrics(painter.font());
    const double room = firstCell.left() - canvas.area().left() - 6;
    painter.setPen(canvas.theme().faintInk);
    for (std::size_t i = 0; i < matrix.names.size(); ++i) {
        const auto steps = static_cast<double>(i);
        const QString name = shown(matrix.names[i]);
        const QRectF row = firstCell.translated(0, steps * firstCell.height());
        const QRectF column = firstCell.translated(steps * firstCell.width(), 0);
        painter.drawText(QRectF(canvas.area().left(), row.top(), room, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         metrics.elidedText(name, Qt::ElideLeft, room));
        painter.drawText(QRectF(column.left(), column.top() - metrics.height() - 2, column.width(),
                                metrics.height()),
                         Qt::AlignCenter | Qt::TextDontClip,
                         metrics.elidedText(name, Qt::ElideLeft, column.width() - 4));
    }
}

}  // namespace

void drawMatrix(Canvas& canvas, const layout::Matrix& matrix) {
    const std::size_t count = matrix.names.size();
    if (count == 0) {
        return;
    }
    QPainter& painter = canvas.painter();
    const QFontMetricsF metrics(painter.font());
    double nameWidth = 0;
    for (const Text& name : matrix.names) {
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(shown(name)) + 8);
    }
    const QRectF grid = canvas.area().adjusted(std::min(nameWidth, canvas.area().width() / 4),
                                               metrics.height() + 4, 0, 0);
    constexpr QSizeF largestCell(120, 64);
    const QRectF firstCell(grid.topLeft(),
                           (grid.size() / static_cast<double>(count)).boundedTo(largestCell));
    writeNames(canvas, matrix, firstCell);

    double largest = std::numeric_limits<double>::min();
    for (const double value : matrix.values) {
        largest = std::fmax(largest, std::abs(value));
    }
    const int decimals = fittingDecimals(-largest, matrix.decimals, metrics, firstCell.width());
    for (std::size_t i = 0; i < matrix.values.size(); ++i) {
        const auto [row, column] = std::div(static_cast<int>(i), static_cast<int>(count));
        const QRectF cell =
            firstCell.translated(column * firstCell.width(), row * firstCell.height())
                .adjusted(1, 1, -1, -1);
        const layout::Key key = i < matrix.keys.size() ? matrix.keys[i] : "";
        painter.fillRect(cell, shadeOf(matrix.values[i] / largest, canvas.theme()));
        painter.setPen(QPen(canvas.theme().ink, 2.5));
        painter.setBrush(Qt::NoBrush);
        if (canvas.isLit(key)) {
            painter.drawRect(cell.adjusted(1, 1, -1, -1));
        }
        if (decimals >= 0 && !std::isnan(matrix.values[i])) {
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                             shown(Text::fixed(matrix.values[i], decimals)));
        }
        canvas.addHit(cell, key);
    }
}

}  // namespace tactus::widgets
