#include "io/mocap/formats.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "analysis/core/error.h"
#include "io/table/units.h"

namespace tactus::io {

void checkCaptureSize(std::size_t points, double frames, const std::filesystem::path& file) {
    if (points > maxCapturePoints) {
        throw InputError(file, tr("It has %1 joints or markers, and the limit is %2.")
                                   .arg(points)
                                   .arg(maxCapturePoints));
    }
    if (!(frames * std::max<std::size_t>(points, 1) <= maxCapturePositions)) {
        throw InputError(file, tr("It has %1 frames of %2 points, and the limit is %3 positions.")
                                   .arg(frames, 10)
                                   .arg(points)
                                   .arg(maxCapturePositions));
    }
}

Text frameCountWarning(double declared, std::size_t found) {
    return tr("The header declares %1 frames, but the file holds %2.").arg(declared, 10).arg(found);
}

MarkerColumns::MarkerColumns(std::vector<std::string> names, std::size_t expectedFrames)
    : names_(std::move(names)), columns_(3 * names_.size()) {
    for (std::vector<double>& column : columns_) {
        column.reserve(expectedFrames);
    }
}

void MarkerColumns::add(std::size_t marker, double x, double y, double z) {
    const bool seen = std::isfinite(x + y + z) && (x != 0 || y != 0 || z != 0);
    columns_[3 * marker].push_back(seen ? x : missing);
    columns_[3 * marker + 1].push_back(seen ? y : missing);
    columns_[3 * marker + 2].push_back(seen ? z : missing);
}

Capture MarkerColumns::finish(const Series& t, Provenance source) && {
    Capture capture{.points = {.source = std::move(source)}};
    for (std::size_t marker = 0; marker < names_.size(); ++marker) {
        if (!names_[marker].empty()) {
            capture.points.tracks.push_back(
                {.name = names_[marker],
                 .t = t,
                 .axes = {std::move(columns_[3 * marker]), std::move(columns_[3 * marker + 1]),
                          std::move(columns_[3 * marker + 2])}});
        }
    }
    return capture;
}

std::string unitSymbolOf(std::string_view spelling) {
    const std::optional<Unit> unit = unitNamed(withoutPadding(spelling));
    return std::string(unit && unit->measures == Unit::Measures::Length ? unit->symbol : "");
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return lower;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view withoutPadding(std::string_view text) {
    const auto isPadding = [](unsigned char letter) { return letter <= ' '; };
    while (!text.empty() && isPadding(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isPadding(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

}  // namespace tactus::io
