#include <algorithm>
#include <numbers>

#include "analysis/impacts/rows.h"
#include "analysis/impacts/wavelet.h"
#include "app/analyses/impacts/marks.h"

namespace tactus::app::impact {
namespace {

/// Each column shows the strongest of its cells, so that no contact drops out of a long track.
layout::Image imageOf(const impacts::Scalogram& scalogram, Range time, double step) {
    constexpr std::size_t columns = 1000;
    constexpr double darkest = 255;
    const double halfScale = std::sqrt(std::numbers::sqrt2);
    const double width = time.length() / columns;
    const double reach = std::max(width, step) / 2;
    std::vector<double> values(columns * scalogram.scales.size(), missing);
    for (std::size_t column = 0; column < columns; ++column) {
        const double middle = time.from + ((static_cast<double>(column) + 0.5) * width);
        const impacts::Rows cells =
            impacts::rowsDuring(scalogram.t, {middle - reach, middle + reach});
        for (std::size_t scale = 0; cells.size() > 0 && scale < scalogram.scales.size(); ++scale) {
            std::uint8_t strongest = 0;
            for (const std::uint8_t shade :
                 std::span(scalogram.scales[scale].shades).subspan(cells.first, cells.size())) {
                strongest = std::max(strongest, shade);
            }
            values[(scale * columns) + column] = strongest / darkest;
        }
    }
    return {.x = time,
            .y = {scalogram.scales.front().width / halfScale,
                  scalogram.scales.back().width * halfScale},
            .columns = columns,
            .values = std::move(values)};
}

}  // namespace

std::optional<layout::Figure> scalogramFigure(const Viewing& viewing, const Detection& detection) {
    const auto* scan =
        dynamic_cast<const impacts::WaveletScan*>(&detection.scan(viewing.selection.track()));
    if (scan == nullptr || scan->scalogram.t.empty()) {
        return std::nullopt;
    }
    const Series& t = scan->scalogram.t;
    const Range time{std::max(viewing.time.from, t.front()), std::min(viewing.time.to, t.back())};
    layout::Plot plot{
        .x = layout::timeAxis(viewing.study.units.inFrames),
        .y = {.title = tr("Scale in samples"), .logarithmic = true},
        .image = imageOf(scan->scalogram, time.length() > 0 ? time : Range{t.front(), t.back()},
                         scan->step)};
    plot.x.range = {t.front(), t.back()};
    for (const impacts::Singularity& each : scan->singularities) {
        if (each.sigmas >= detection.k && time.contains(each.t) &&
            plot.shapes.size() <= mostMarks) {
            plot.shapes.push_back(
                {.kind = layout::Shape::Kind::Dots,
                 .points = {{.x = each.t, .y = scan->scalogram.scales.back().width}},
                 .style = {.colour = layout::Colour::Sky,
                           .marker = each.isImpact() ? layout::Marker::Dot : layout::Marker::Cross},
                 .label = Text::fixed(each.lipschitz, 1),
                 .name = each.isImpact() ? tr("Impact") : tr("No impact")});
        }
    }
    if (plot.shapes.size() > mostMarks) {
        plot.shapes.clear();
    }
    return layout::Figure{.id = "scalogram",
                          .title = tr("Modulus and exponents of %1").arg(scan->track.name),
                          .page = tr("Scalogram"),
                          .content = std::move(plot)};
}

}  // namespace tactus::app::impact
