#include "widgets/plot/heading.h"

#include <algorithm>

#include "analysis/layout/cells.h"
#include "widgets/language.h"
#include "widgets/plot/mark_layers.h"

namespace tactus::widgets {
namespace {

enum class Swatch : char { Line, Marker, Arrow, Bar };

struct LegendEntry {
    const Text* name;
    layout::Style style;
    Swatch swatch;
};

Swatch swatchOf(layout::Shape::Kind kind) {
    using enum layout::Shape::Kind;
    if (kind == Arrow || kind == Pointer) {
        return Swatch::Arrow;
    }
    return kind == Dots ? Swatch::Marker : kind == Line ? Swatch::Line : Swatch::Bar;
}

std::vector<LegendEntry> legendOf(const layout::Plot& plot) {
    constexpr std::size_t mostEntries = 16;
    std::vector<LegendEntry> entries;
    const auto add = [&](const auto& item, Swatch swatch) {
        const auto isSame = [&](const LegendEntry& entry) { return *entry.name == item.name; };
        if (!item.name.empty() && entries.size() < mostEntries &&
            std::ranges::none_of(entries, isSame)) {
            entries.push_back({&item.name, item.style, swatch});
            entries.back().style.weight = 1;
        }
    };
    for (const auto& trace : plot.traces) {
        constexpr std::array byForm{Swatch::Line, Swatch::Marker, Swatch::Bar};
        add(trace, byForm.at(static_cast<std::size_t>(trace.form)));
    }
    for (const auto& path : plot.paths) {
        add(path, Swatch::Line);
    }
    for (const auto& shape : plot.shapes) {
        add(shape, swatchOf(shape.kind));
    }
    for (const auto& interval : plot.intervals) {
        add(interval, Swatch::Bar);
    }
    for (const auto& band : plot.bands) {
        add(band, Swatch::Bar);
    }
    return entries;
}

void drawSwatch(Canvas& canvas, const LegendEntry& entry, const QRectF& rect) {
    const QLineF middle(rect.left(), rect.center().y(), rect.right(), rect.center().y());
    switch (entry.swatch) {
        case Swatch::Line:
            canvas.line({middle.p1(), middle.p2()}, canvas.pen(entry.style));
            break;
        case Swatch::Marker:
            canvas.marker(rect.center(), entry.style);
            break;
        case Swatch::Arrow:
            canvas.arrow(middle, canvas.pen(entry.style));
            break;
        case Swatch::Bar:
            drawBar(canvas, rect.adjusted(0, 4, 0, -4), entry.style);
            break;
    }
}

/// Returns where the title ends.
double drawTitle(Canvas& canvas, const QString& title, double height) {
    QPainter& painter = canvas.painter();
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(bold);
    const QString fitted = metrics.elidedText(title, Qt::ElideRight, canvas.area().width());
    painter.setFont(bold);
    painter.setPen(canvas.theme().ink);
    painter.drawText(QRectF(canvas.area().topLeft(), QSizeF(canvas.area().width(), height)),
                     Qt::AlignVCenter | Qt::TextDontClip, fitted);
    painter.setFont(plain);
    return canvas.area().left() + metrics.horizontalAdvance(fitted);
}

}  // namespace

double drawHeading(Canvas& canvas, const layout::Figure& figure) {
    constexpr double swatchWidth = 16;
    constexpr double gap = 12;
    constexpr int mostLines = 2;
    const QFontMetricsF metrics(canvas.painter().font());
    const double lineHeight = std::ceil(metrics.height()) + 2;
    const auto* matrix = std::get_if<layout::Matrix>(&figure.content);
    const QString title = shown(layout::withUnit(figure.title, matrix ? matrix->unit : ""));
    double left = drawTitle(canvas, title, lineHeight) + gap;
    int line = 0;
    for (const LegendEntry& entry :
         matrix ? std::vector<LegendEntry>() : legendOf(std::get<layout::Plot>(figure.content))) {
        const QString name = shown(*entry.name);
        const double width = swatchWidth + 4 + metrics.horizontalAdvance(name);
        if (left + width > canvas.area().right()) {
            if (line + 1 == mostLines) {
                break;
            }
            ++line;
            left = canvas.area().left();
        }
        const QRectF rect(left, canvas.area().top() + (line * lineHeight), width, lineHeight);
        drawSwatch(canvas, entry, {rect.topLeft(), QSizeF(swatchWidth, lineHeight)});
        canvas.painter().setPen(canvas.theme().faintInk);
        canvas.painter().drawText(rect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, name);
        left += width + gap;
    }
    return (line + 1) * lineHeight;
}

}  // namespace tactus::widgets
