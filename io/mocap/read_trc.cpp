#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "analysis/core/error.h"
#include "io/mocap/formats.h"

namespace tactus::io {
namespace {

using TrcCells = std::vector<std::string_view>;

/// Frame# and Time.
constexpr std::size_t trcClockColumns = 2;

/// The lines of a TRC file that hold anything, split into cells.
class TrcLines {
public:
    TrcLines(std::string_view text, const std::filesystem::path& file)
        : rest_(text), file_(file), newline_(text.find('\n') == text.npos ? '\r' : '\n') {}

    [[noreturn]] void fail(const Text& cause) const { throw InputError(file_, line_, cause); }

    /// Tabs separate cells, and an empty one is a gap. A line with no tab is split at spaces.
    bool next() {
        std::string_view line;
        while (withoutPadding(line).empty()) {
            if (rest_.empty()) {
                return false;
            }
            line = rest_.substr(0, rest_.find(newline_));
            finished_ = line.size() < rest_.size();
            rest_.remove_prefix(line.size() + (finished_ ? 1 : 0));
            ++line_;
        }
        const char separator = line.find('\t') == line.npos ? ' ' : '\t';
        cells_.clear();
        for (std::size_t from = 0; from <= line.size();) {
            const std::size_t to = std::min(line.find(separator, from), line.size());
            const std::string_view cell = withoutPadding(line.substr(from, to - from));
            if (separator == '\t' || !cell.empty()) {
                cells_.push_back(cell);
            }
            from = to + 1;
        }
        return true;
    }

    const TrcCells& headerLine() {
        if (!next()) {
            fail(tr("The file is cut short: it ends inside its header."));
        }
        return cells_;
    }

    /// `missing` for a cell that is empty or absent.
    [[nodiscard]] double number(std::size_t column) const {
        if (column >= cells_.size() || cells_[column].empty()) {
            return missing;
        }
        const std::string_view cell = cells_[column];
        const char* begin = &cell.front();
        const char* end = begin + cell.size();
        double value = 0;
        for (const char point : {'.', ','}) {
            const fast_float::parse_options options(fast_float::chars_format::general, point);
            const auto read = fast_float::from_chars_advanced(begin, end, value, options);
            if (read.ec == std::errc() && read.ptr == end) {
                return value;
            }
        }
        // How Microsoft's C library prints NaN.
        if (cell.find("#IND") != cell.npos || cell.find("#QNAN") != cell.npos) {
            return missing;
        }
        constexpr std::size_t shown = 40;
        fail(tr("\"%1\" is not a number.").arg(std::string(cell.substr(0, shown))));
    }

    [[nodiscard]] const TrcCells& cells() const { return cells_; }
    [[nodiscard]] bool isFinished() const { return finished_; }
    [[nodiscard]] std::size_t linesLeft() const { return std::ranges::count(rest_, newline_) + 1; }

private:
    std::string_view rest_;
    const std::filesystem::path& file_;
    char newline_;
    std::size_t line_ = 0;
    bool finished_ = true;
    TrcCells cells_;
};

struct TrcHeader {
    double rate = missing;
    double frames = missing;
    std::string unit;
    std::vector<std::string> names;
};

/// Names stand over each marker's X column, or side by side.
std::vector<std::string> markerNames(const TrcCells& cells) {
    bool overX = true;
    for (std::size_t column = trcClockColumns; column < cells.size(); ++column) {
        overX = overX && ((column - trcClockColumns) % 3 == 0 || cells[column].empty());
    }
    std::vector<std::string> names;
    for (std::size_t column = trcClockColumns; column < cells.size(); column += overX ? 3 : 1) {
        if (overX || !cells[column].empty()) {
            names.emplace_back(cells[column]);
        }
    }
    while (!names.empty() && names.back().empty()) {
        names.pop_back();
    }
    return names;
}

TrcHeader readTrcHeader(TrcLines& lines) {
    if (!lowerCase(lines.headerLine().front()).starts_with("pathfiletype")) {
        lines.fail(tr("This is not a TRC file: it does not start with PathFileType."));
    }
    const TrcCells keys = lines.headerLine();
    const TrcCells values = lines.headerLine();
    TrcHeader header;
    for (std::size_t column = 0; column < std::min(keys.size(), values.size()); ++column) {
        const std::string key = lowerCase(keys[column]);
        if (key == "datarate") {
            header.rate = lines.number(column);
        } else if (key == "numframes") {
            header.frames = lines.number(column);
        } else if (key == "units") {
            header.unit = unitSymbolOf(values[column]);
        }
    }
    header.names = markerNames(lines.headerLine());
    if (header.names.empty() || !lowerCase(lines.cells().front()).starts_with("frame")) {
        lines.fail(tr("The line with Frame#, Time and the markers' names is missing."));
    }
    return header;
}

bool holdsAxisLabels(const TrcCells& cells) {
    const auto first = std::ranges::find(cells, false, &std::string_view::empty);
    return lowerCase(*first).starts_with('x');
}

/// Times are often printed to the millisecond, which would make speeds jitter. Where they agree
/// with the frame numbers at the stated rate, that exact clock replaces them.
std::vector<double> exactClock(std::vector<double> times, const std::vector<double>& frames,
                               double rate) {
    constexpr double printingErrorS = 1.01e-3;
    std::vector<double> exact(times.size());
    for (std::size_t row = 0; row < times.size(); ++row) {
        exact[row] = times.front() + (frames[row] - frames.front()) / rate;
        if (!(std::abs(exact[row] - times[row]) <= printingErrorS) ||
            (row > 0 && exact[row] <= exact[row - 1])) {
            return times;
        }
    }
    return exact;
}

void checkTrcRow(const TrcLines& lines, std::size_t width, const std::vector<double>& times) {
    if (!std::isfinite(lines.number(1))) {
        lines.fail(tr("The row has no time."));
    }
    if (!times.empty() && lines.number(1) <= times.back()) {
        lines.fail(tr("The time does not rise: %1 s follows %2 s.")
                       .arg(lines.number(1), 7)
                       .arg(times.back(), 7));
    }
    // Whole markers may follow the named ones; anything else means that columns have shifted.
    const TrcCells& cells = lines.cells();
    std::size_t used = cells.size();
    while (cells[used - 1].empty()) {
        --used;
    }
    if ((used - trcClockColumns) % 3 != 0) {
        lines.fail(tr("The row has %1 cells, where %2 are due.").arg(used).arg(width));
    }
}

}  // namespace

Capture parseTrc(std::string_view text, const std::filesystem::path& file,
                 const Progress& progress) {
    TrcLines lines(withoutByteOrderMark(text), file);
    const TrcHeader header = readTrcHeader(lines);
    const std::size_t expected = lines.linesLeft();
    checkCaptureSize(header.names.size(), expected, file);

    const std::size_t width = trcClockColumns + 3 * header.names.size();
    Provenance source{.format = "TRC", .unit = header.unit};
    MarkerColumns markers(header.names, expected);
    std::vector<double> frames;
    std::vector<double> times;
    while (lines.next()) {
        if (times.empty() && holdsAxisLabels(lines.cells())) {
            continue;
        }
        if (!lines.isFinished() && lines.cells().size() < width) {
            source.warnings.push_back(tr("The unfinished last frame was dropped."));
            break;
        }
        checkTrcRow(lines, width, times);
        frames.push_back(lines.number(0));
        times.push_back(lines.number(1));
        for (std::size_t marker = 0; marker < header.names.size(); ++marker) {
            const std::size_t x = trcClockColumns + 3 * marker;
            markers.add(marker, lines.number(x), lines.number(x + 1), lines.number(x + 2));
        }
        progress.report(static_cast<double>(times.size()) / expected);
    }
    if (times.empty()) {
        throw InputError(file, tr("It holds no frames."));
    }
    if (!std::isnan(header.frames) && header.frames != times.size()) {
        source.warnings.push_back(frameCountWarning(header.frames, times.size()));
    }
    return std::move(markers).finish(exactClock(std::move(times), frames, header.rate),
                                     std::move(source));
}

}  // namespace tactus::io
