#include "io/table/formats.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "analysis/core/statistics.h"
#include "io/table/units.h"

namespace tactus::io {
namespace {

using Columns = std::vector<TableColumn>;
using Role = TableColumn::Role;

bool headerHas(const TableHead& head, std::string_view foldedTitles) {
    const HeadRow* header = headerOf(head);
    return header != nullptr && std::ranges::any_of(header->cells, [&](const std::string& cell) {
               return isOneOf(foldedWord(cell), foldedTitles);
           });
}

/// These columns, and then others up to the width of the table that are left out.
Columns leadingColumns(const TableHead& head, const std::vector<std::string>& words) {
    Columns columns = columnsNamed(words);
    columns.resize(std::max(columns.size(), head.samples.size()));
    return columns;
}

bool isDeepLabCut(const TableHead& head) {
    return head.rowStarting("bodyparts") != nullptr && head.rowStarting("coords") != nullptr;
}

/// Rows of individuals (if there are several), body parts and x, y, likelihood. Labelled frames
/// have the names of images in place of frame numbers.
Columns deepLabCutColumns(const TableHead& head) {
    const HeadRow* individuals = head.rowStarting("individuals");
    const HeadRow& parts = *head.rowStarting("bodyparts");
    Columns columns;
    for (const std::string& coordinate : head.rowStarting("coords")->cells) {
        const std::size_t i = columns.size();
        TableColumn& column = columns.emplace_back(columnNamed(i == 0 ? "index" : coordinate));
        column.track = (individuals ? individuals->cell(i) + '/' : "") + parts.cell(i);
        column.title = column.track + ' ' + coordinate;
    }
    return columns;
}

bool isOptiTrack(const TableHead& head) {
    return head.rowStarting("Format Version") != nullptr && head.rowStarting("Frame") != nullptr;
}

/// Rows of types, names, identifiers, perhaps parents, quantities and axes. Early versions do
/// not label these rows.
Columns optiTrackColumns(const TableHead& head) {
    const HeadRow* axes = head.rowStarting("Frame");
    const HeadRow* quantities = axes == head.preamble.data() ? axes : axes - 1;
    const HeadRow* names = head.rowStarting("Name");
    names = names ? names : &head.preamble[std::min<std::size_t>(2, head.preamble.size() - 1)];
    Columns columns = columnsNamed(axes->cells);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        TableColumn& column = columns[i];
        if (column.role == Role::Coordinate && quantities->cell(i) == "Position") {
            column.track = names->cell(i).empty() && i > 0 ? columns[i - 1].track : names->cell(i);
            column.title = column.track + ' ' + column.title;
        } else if (i > 1) {
            column.role = Role::Ignored;
        }
    }
    return columns;
}

bool isQualisys(const TableHead& head) {
    return head.rowStarting("NO_OF_FRAMES") != nullptr && head.rowStarting("FREQUENCY") != nullptr;
}

/// Column headers, the frame and time columns and a column of types for each marker are all
/// optional. A rigid body has its position, angles, residual and rotation matrix.
Columns qualisysColumns(const TableHead& head) {
    const HeadRow* markers = head.rowStarting("MARKER_NAMES");
    const HeadRow* names = markers ? markers : head.rowStarting("BODY_NAMES");
    const HeadRow& last = head.preamble.back();
    if (&last != names && !last.cell(0).starts_with("TRAJECTORY_TYPES") &&
        std::ranges::any_of(last.cells, [](const auto& cell) { return cell.ends_with('X'); })) {
        return columnsNamed(last.cells);
    }
    const bool hasClock =
        head.samples.size() > 4 && head.sample(0).counts() && head.sample(1).isMonotone();
    Columns columns = hasClock ? columnsNamed({"frame", "time"}) : Columns();
    if (head.sample(columns.size()).kind == CellValue::Kind::Timecode) {
        columns.emplace_back();
    }
    constexpr std::size_t bodyColumns = 17;
    const std::size_t markerColumns = head.sample(columns.size() + 3).isText() ? 4 : 3;
    for (std::size_t i = 1; names != nullptr && !names->cell(i).empty(); ++i) {
        const std::string& name = names->cell(i);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            columns.push_back({Role::Coordinate, name + ' ' + "XYZ"[axis], name, axis});
        }
        columns.resize(columns.size() - 3 + (markers ? markerColumns : bodyColumns));
    }
    return columns;
}

bool isKinovea(const TableHead& head) {
    return head.rowStarting("Kinovea") != nullptr && head.preamble.front().isComment;
}

/// The clock is the one that Kinovea showed, and is not named: seconds, milliseconds or frames.
Columns kinoveaColumns(const TableHead& head) {
    Columns columns = leadingColumns(head, {"t", "x", "y"});
    const ColumnSample clock = head.sample(0);
    std::vector<double> steps;
    for (std::size_t i = 1; i < clock.numbers.size(); ++i) {
        steps.push_back(clock.numbers[i] - clock.numbers[i - 1]);
    }
    if (const double step = median(steps); clock.kind == CellValue::Kind::Number && step >= 1) {
        columns[0].unit = step == 1 ? "frame" : "ms";
        columns[0].guessed = true;
    }
    return columns;
}

bool isKinoveaSheet(const TableHead& head) {
    return head.rowStarting("Coords (x") != nullptr;
}

/// The unit is in a line such as "Coords (x,y:cm; t:time)".
Columns kinoveaSheetColumns(const TableHead& head) {
    std::string line;
    for (const std::string& cell : head.rowStarting("Coords (x")->cells) {
        line += cell + ';';
    }
    line.erase(0, line.find(':') + 1);
    const std::string unit = " (" + line.substr(0, line.find(';')) + ')';
    return leadingColumns(head, {"x" + unit, "y" + unit, "t"});
}

const HeadRow* trackMateKeys(const TableHead& head) {
    const auto found = std::ranges::find_if(head.preamble, [](const HeadRow& row) {
        return std::ranges::count(row.cells, "POSITION_X") > 0;
    });
    return found == head.preamble.end() ? nullptr : &*found;
}

/// Version 7 added rows of names, short names and units below the keys. A plane has z = 0, and
/// without a calibration the time repeats the frame.
Columns trackMateColumns(const TableHead& head) {
    const HeadRow& keys = *trackMateKeys(head);
    Columns columns;
    for (const std::string& key : keys.cells) {
        const bool isRead =
            isOneOf(key, "TRACK_ID POSITION_X POSITION_Y POSITION_Z POSITION_T FRAME");
        columns.push_back(isRead ? columnNamed(key) : TableColumn());
    }
    readUnitsRow(head, keys, columns);
    const auto frames =
        std::ranges::find(columns, Role::Frame, &TableColumn::role) - columns.begin();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        TableColumn& column = columns[i];
        const std::vector<double> numbers = head.sample(i).numbers;
        const bool isFlat = std::ranges::count(numbers, 0.0) == std::ssize(numbers);
        if (column.role == Role::Coordinate && column.axis == 2 && isFlat) {
            column.role = Role::Ignored;
        } else if (column.role == Role::Time && !unitNamed(column.unit)) {
            column.unit = numbers == head.sample(frames).numbers ? "frame" : "s";
            column.guessed = column.unit == "s";
        }
    }
    return columns;
}

bool isSleap(const TableHead& head) {
    return headerHas(head, "frame_idx") && headerHas(head, "track");
}

bool isTrackNet(const TableHead& head) {
    return headerHas(head, "visibility") && headerHas(head, "x x-coordinate") &&
           !headerHas(head, "z");
}

/// The labelling tool writes whether the ball was seen, and shares of the image's width and height.
bool isTrackNetLabels(const TableHead& head) {
    const HeadRow* header = headerOf(head);
    return header != nullptr && header->cell(0) == "Frame" && header->cell(1) == "Ball" &&
           foldedWord(header->cell(2)) == "x" && head.sample(0).counts() &&
           std::ranges::all_of(head.sample(1).numbers, [](double n) { return n == 0 || n == 1; });
}

Columns trackNetLabelColumns(const TableHead& head) {
    return leadingColumns(head, {"frame", "visibility", "x", "y"});
}

/// Frame, identity, left, top, width and height, then a confidence and up to three more.
bool isMot(const TableHead& head) {
    const auto isPositive = [&](std::size_t column) {
        return std::ranges::all_of(head.samples[column].numbers, [](double n) { return n > 0; });
    };
    constexpr std::size_t fewest = 7;
    constexpr std::size_t most = 10;
    return headerHas(head, "bb_left") ||
           (head.preamble.empty() && head.samples.size() >= fewest && head.samples.size() <= most &&
            head.samples[0].isWhole() && head.samples[1].isWhole() && isPositive(4) &&
            isPositive(5));
}

Columns motColumns(const TableHead& head) {
    return leadingColumns(head, {"frame", "track", "x", "y", "box width", "box height"});
}

/// A time, a position and a quaternion of length one.
bool isTum(const TableHead& head) {
    constexpr std::size_t width = 8;
    double squares = 0;
    for (std::size_t i = 4; i < width; ++i) {
        squares += std::pow(readCell(head.rows.front().cell(i)).value, 2);
    }
    constexpr double rounding = 0.02;
    return head.samples.size() == width && std::abs(squares - 1) < rounding &&
           (headerOf(head) == nullptr || headerHas(head, "tx"));
}

Columns tumColumns(const TableHead& head) {
    return leadingColumns(head, {"t", "x", "y", "z"});
}

/// Its CSV puts the data set's name and a colon before each header.
bool isLoggerPro(const TableHead& head) {
    const HeadRow* header = headerOf(head);
    return header != nullptr && std::ranges::all_of(header->cells, [](const std::string& cell) {
               return cell.empty() || cell.find(':') < cell.find('(');
           });
}

Columns loggerProColumns(const TableHead& head) {
    std::vector<std::string> titles = headerOf(head)->cells;
    std::vector<std::string> dataSets;
    for (std::string& title : titles) {
        dataSets.push_back(title.substr(0, title.find(':')));
        title.erase(0, title.find(':') + 1);
    }
    Columns columns = columnsNamed(titles);
    std::set<std::string> distinct(dataSets.begin(), dataSets.end());
    distinct.erase("");
    for (std::size_t i = 0; i < columns.size() && distinct.size() > 1; ++i) {
        if (TableColumn& column = columns[i]; column.role != Role::Time) {
            column.track = dataSets[i] + (column.track.empty() ? "" : '/' + column.track);
            column.title = dataSets[i] + '/' + column.title;
        }
    }
    return columns;
}

/// Text from Logger Pro has rows of names, symbols and units, in this order.
Columns vernierColumns(const TableHead& head) {
    const HeadRow& names = head.preamble[std::min<std::size_t>(3, head.preamble.size() - 1)];
    Columns columns = columnsNamed(names.cells);
    readUnitsRow(head, names, columns);
    return columns;
}

/// The names of the masses stand directly above a header that starts with t.
bool isTrackerText(const TableHead& head) {
    const HeadRow* names = rowAboveHeader(head);
    return names != nullptr && (names->line == 1 || head.rowStarting("multi:") != nullptr) &&
           headerOf(head)->cell(0) == "t" && headerHas(head, "x y");
}

constexpr std::array<TableFormat, 14> tableFormats{{
    // The cut that DeepLabCut's own plots and videos use.
    {.name = "DeepLabCut",
     .matches = isDeepLabCut,
     .columns = deepLabCutColumns,
     .unit = "px",
     .minLikelihood = 0.6},
    {.name = "OptiTrack",
     .matches = isOptiTrack,
     .columns = optiTrackColumns,
     .unitKey = "Length Units",
     .rateKey = "Export Frame Rate"},
    {.name = "Qualisys",
     .matches = isQualisys,
     .columns = qualisysColumns,
     .unit = "mm",
     .rateKey = "FREQUENCY",
     .zeroIsGap = true},
    {.name = "Kinovea",
     .matches = isKinovea,
     .columns = kinoveaColumns,
     .yDown = false,
     .inBlocks = true,
     .timecodeInHundredths = true},
    {.name = "Kinovea",
     .matches = isKinoveaSheet,
     .columns = kinoveaSheetColumns,
     .yDown = false,
     .inBlocks = true,
     .timecodeInHundredths = true},
    {.name = "TrackMate",
     .matches = [](const TableHead& head) { return trackMateKeys(head) != nullptr; },
     .columns = trackMateColumns,
     .yDown = true,
     .listsDetections = true,
     .unlabelledIsNoise = true},
    {.name = "Logger Pro",
     .matches = [](const TableHead& head) { return head.rowStarting("Vernier Format") != nullptr; },
     .columns = vernierColumns,
     .yDown = false},
    {.name = "Logger Pro", .matches = isLoggerPro, .columns = loggerProColumns, .yDown = false},
    {.name = "SLEAP", .matches = isSleap, .unit = "px", .listsDetections = true},
    {.name = "TrackNet", .matches = isTrackNet, .unit = "px"},
    {.name = "TrackNet",
     .matches = isTrackNetLabels,
     .columns = trackNetLabelColumns,
     .yDown = true},
    {.name = "TUM",
     .matches = isTum,
     .columns = tumColumns,
     .unit = "m",
     .loneTrack = "pose",
     .listsDetections = true},
    {.name = "MOT", .matches = isMot, .columns = motColumns, .unit = "px"},
    {.name = "Tracker", .matches = isTrackerText},
}};

constexpr TableFormat plainFormat{.name = "Table"};

}  // namespace

const TableFormat& tableFormatOf(const TableHead& head) {
    const auto* found = std::ranges::find_if(
        tableFormats, [&](const TableFormat& format) { return format.matches(head); });
    return found == tableFormats.end() ? plainFormat : *found;
}

}  // namespace tactus::io
