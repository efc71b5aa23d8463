#include "io/table/table_plan.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "io/table/cells.h"
#include "io/table/column_groups.h"
#include "io/table/limits.h"
#include "io/table/units.h"

namespace tactus::io {
namespace {

using Role = TableColumn::Role;

/// An "id" or a "name" that every row has, and that recurs, is not the number of a row.
bool namesTracks(const TableHead& head, const TableColumn& column, std::size_t index) {
    std::set<std::string> labels;
    for (const HeadRow& row : head.rows) {
        labels.insert(row.cell(index));
    }
    return isOneOf(
               foldedWord(column.title),
               "id name object object_id marker individual animal bodypart joint node keypoint") &&
           !labels.contains("") && 2 * labels.size() <= head.rows.size();
}

/// A header alone cannot tell a column called "ball" that names tracks from one that holds a
/// distance, or an unnamed count of rows from an unnamed clock.
void settleByContent(const TableHead& head, std::vector<TableColumn>& columns) {
    const bool hasClock = std::ranges::count(columns, Role::Time, &TableColumn::role) > 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        TableColumn& column = columns[i];
        const ColumnSample sample = head.sample(i);
        if (column.role == Role::Index && !(sample.isWhole() && sample.isMonotone())) {
            column.guessed = !hasClock && sample.isMonotone();
            column.role = column.guessed         ? Role::Time
                          : column.title.empty() ? Role::Ignored
                                                 : Role::Value;
        } else if (column.role == Role::Label && !sample.isText() && !sample.isWhole()) {
            column.role = Role::Value;
        } else if (column.role == Role::Label && namesTracks(head, column, i)) {
            column.role = Role::Track;
        }
        const bool isOptional = column.role == Role::Value || column.role == Role::Visibility ||
                                column.role == Role::Confidence || column.role == Role::Frame;
        if (isOptional && sample.isText() && sample.numbers.empty()) {
            column.role = Role::Ignored;
        }
    }
}

std::vector<TableColumn> chosenColumns(const TablePlan& plan, const TableText& text,
                                       const std::vector<std::string>& words) {
    const std::size_t width = std::max(plan.columns.size(), plan.head.samples.size());
    if (words.size() > width) {
        throw AmbiguousInput(
            text.file(),
            tr("--columns names %1 columns, but the table has %2.").arg(words.size()).arg(width));
    }
    std::vector<TableColumn> columns(width);
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string word = cellText(words[i]);
        columns[i] = word.empty() ? TableColumn() : columnNamed(word);
        if (columns[i].unit.empty() && i < plan.columns.size()) {
            columns[i].unit = plan.columns[i].unit;
        }
    }
    return columns;
}

/// A first row with a word where its time should be looks like part of the header.
void refuseDamagedFirstRow(const TablePlan& plan, const TableText& text) {
    const HeadRow* header = plan.format->columns == plainColumns ? headerOf(plan.head) : nullptr;
    if (header == nullptr) {
        return;
    }
    for (const HeadRow& row : plan.head.preamble) {
        const auto numbers = static_cast<std::size_t>(std::ranges::count_if(
            row.cells, [](const std::string& cell) { return readCell(cell).isNumeric(); }));
        if (row.line > header->line && !row.isComment && numbers > 0 &&
            2 * numbers >= plan.head.samples.size()) {
            const auto word = std::ranges::find_if(row.cells, [](const std::string& cell) {
                return readCell(cell).kind == CellValue::Kind::Word;
            });
            throw text.errorAt(
                row.line,
                tr("“%1” is not a number.").arg(word == row.cells.end() ? "" : cellExcerpt(*word)));
        }
    }
}

void refuseUnnamedNumbers(const TablePlan& plan, const TableText& text) {
    for (std::size_t i = plan.columns.size(); i < plan.head.samples.size(); ++i) {
        if (!plan.head.samples[i].isText()) {
            throw text.errorAt<AmbiguousInput>(
                plan.head.rows.front().line,
                tr("The header has %1 cells, but the rows have %2. If commas are both decimal "
                   "marks and delimiters, save the table with semicolons. Otherwise say what the "
                   "columns hold with --columns.")
                    .arg(plan.columns.size())
                    .arg(plan.head.samples.size()));
        }
    }
}

void refuseWithoutGroups(const TablePlan& plan, const TableText& text, TablePlan::Wants wants) {
    if (plan.groups.empty()) {
        throw AmbiguousInput(
            text.file(),
            wants == TablePlan::Wants::Tracks
                ? tr("It is not clear which columns hold x and y. Say what each holds with "
                     "--columns, for example --columns t,x,y.")
                : tr("No column of numbers was found beside the clock. Say what each column "
                     "holds with --columns, for example --columns t,left,right."));
    }
}

/// Taken for a channel, a clock with an unknown name would give a wrong answer without a word.
void refuseClockAsChannel(const TablePlan& plan, const TableText& text) {
    const ColumnGroup& first = plan.groups.front();
    if (first.clock == noColumn && plan.head.sample(first.values.front()).isMonotone()) {
        throw AmbiguousInput(text.file(), tr("No column is named as the time, but “%1” may be it. "
                                             "Say what each column holds with --columns.")
                                              .arg(first.name));
    }
}

std::optional<double> statedRate(const TablePlan& plan, const TableText& text) {
    const double rate = plan.format->rateKey.empty()
                            ? text.stated().fps.value_or(missing)
                            : readCell(plan.head.valueOf(plan.format->rateKey)).value;
    return frameRates.contains(rate) ? std::optional(rate) : std::nullopt;
}

std::string clockUnit(const TablePlan& plan, std::size_t clock, const TableText& text,
                      const ImportOptions& options) {
    if (clock == noColumn || plan.columns[clock].role != Role::Time) {
        return "frame";
    }
    const TableColumn& column = plan.columns[clock];
    const ColumnSample sample = plan.head.sample(clock);
    if (sample.kind == CellValue::Kind::Timecode && !plan.format->timecodeInHundredths &&
        !plan.fps) {
        throw AmbiguousInput(text.file(), tr("The times in “%1” end in a count of frames. Give "
                                             "the frame rate with --fps.")
                                              .arg(column.title));
    }
    if (sample.kind != CellValue::Kind::Number) {
        return "s";
    }
    for (const std::string& unit : {options.timeUnit, column.unit, text.stated().timeUnit}) {
        if (unitNamed(unit).value_or(Unit{}).isOfTime()) {
            return unitSymbol(unit);
        }
    }
    // As seconds since 1970, this would be past the year 5000.
    constexpr double latestSecond = 1e11;
    if (!column.unit.empty() ||
        (!sample.numbers.empty() && sample.numbers.front() > latestSecond)) {
        throw AmbiguousInput(text.file(), tr("The times in “%1” do not seem to be seconds. Give "
                                             "their unit with --time-unit.")
                                              .arg(column.title));
    }
    return "s";
}

void planClocks(TablePlan& plan, const TableText& text, const ImportOptions& options) {
    std::set<std::size_t> clocks;
    for (const ColumnGroup& group : plan.groups) {
        clocks.insert(group.clock);
    }
    std::size_t counting = 0;
    bool usesRate = false;
    for (const std::size_t clock : clocks) {
        const std::string unit = clockUnit(plan, clock, text, options);
        (clock == noColumn ? plan.rowScale : plan.scales[clock]) =
            unit == "frame" ? ColumnScale{.over = plan.fps.value_or(1)} : scaleBetween(unit, "s");
        counting += unit == "frame" ? 1 : 0;
        usesRate |= unit == "frame" || plan.head.sample(clock).kind == CellValue::Kind::Timecode;
    }
    plan.source.inFrames = counting > 0 && !plan.fps;
    if (plan.source.inFrames && counting < clocks.size()) {
        throw AmbiguousInput(text.file(), tr("Some columns have a clock and others count frames. "
                                             "Give the frame rate with --fps."));
    }
    if (plan.source.inFrames) {
        plan.source.warnings.push_back(
            tr("The file has no clock, so times count frames. Give the "
               "frame rate with --fps to get seconds."));
    } else if (options.fps && !usesRate) {
        plan.source.warnings.push_back(
            tr("The file has a clock and no frame numbers, so --fps is not used."));
    }
}

/// The first unit among the values. Tracks in other units are converted to it; channels keep
/// their own, and share one only if all agree.
std::string planLengths(TablePlan& plan, const TableText& text, TablePlan::Wants wants) {
    std::optional<Unit> first;
    for (const ColumnGroup& group : plan.groups) {
        for (const std::size_t i : group.values) {
            const auto unit = i == noColumn ? std::nullopt : unitNamed(plan.columns[i].unit);
            if (!unit || unit->isOfTime()) {
                continue;
            }
            first = first.value_or(*unit);
            if (wants == TablePlan::Wants::Channels && unit->symbol != first->symbol) {
                return {};
            }
            if (unit->measures != first->measures) {
                throw AmbiguousInput(text.file(),
                                     tr("Some positions are in %1 and others in %2. Leave out one "
                                        "kind with --columns.")
                                         .arg(std::string(first->symbol))
                                         .arg(std::string(unit->symbol)));
            }
            plan.scales[i] = scaleBetween(plan.columns[i].unit, std::string(first->symbol));
        }
    }
    return first ? std::string(first->symbol) : "";
}

void planUnits(TablePlan& plan, const TableText& text, const ImportOptions& options,
               TablePlan::Wants wants) {
    const std::string_view key = plan.format->unitKey;
    for (const std::string& unit :
         {options.unit, planLengths(plan, text, wants), text.stated().unit,
          key.empty() ? std::string(plan.format->unit) : plan.head.valueOf(key)}) {
        if (plan.source.unit.empty() && unitNamed(unit)) {
            plan.source.unit = unitSymbol(unit);
        }
    }
    const bool isImage = plan.source.unit == "px" || plan.format->unit == "px";
    plan.source.yDown = options.yDown.value_or(plan.format->yDown.value_or(isImage));
}

void warnOfGuesses(TablePlan& plan) {
    std::vector<Text> guesses;
    for (const TableColumn& column : plan.columns) {
        if (column.guessed) {
            guesses.push_back(Text::verbatim(columnWord(column)));
        }
    }
    if (!guesses.empty()) {
        plan.source.warnings.push_back(tr("The file does not say what all of its columns hold. "
                                          "These were assumed: %1. --columns changes that.")
                                           .arg(Text::joined(guesses)));
    }
    if (const auto& axes = plan.groups.front().values; std::ranges::count(axes, noColumn) > 0) {
        plan.source.warnings.push_back(
            axes[0] == noColumn
                ? tr("There is no x column, so the motion is taken as vertical.")
                : tr("There is no y column, so the motion is taken as horizontal."));
    }
}

}  // namespace

ColumnScale scaleBetween(const std::string& from, const std::string& to) {
    const double ratio = unitNamed(from)->size / unitNamed(to)->size;
    const double inverse = std::round(1 / ratio);
    constexpr double rounding = 1e-12;
    return std::abs((ratio * inverse) - 1) < rounding ? ColumnScale{.over = inverse}
                                                      : ColumnScale{.times = ratio};
}

TablePlan draftPlan(const TableText& text, const ImportOptions& options, TablePlan::Wants wants) {
    TablePlan plan{.head = readHead(text, options.decimalComma)};
    plan.format = &tableFormatOf(plan.head);
    plan.columns = plan.format->columns(plan.head);
    settleByContent(plan.head, plan.columns);
    if (!options.columns.empty()) {
        plan.columns = chosenColumns(plan, text, options.columns);
    }
    plan.groups =
        wants == TablePlan::Wants::Tracks ? trackGroups(plan.columns) : channelGroups(plan);
    assignClocks(plan, options.fps.has_value());
    plan.source.format = plan.format->matches != nullptr || text.stated().format.empty()
                             ? std::string(plan.format->name)
                             : text.stated().format;
    return plan;
}

TablePlan planTable(const TableText& text, const ImportOptions& options, TablePlan::Wants wants) {
    TablePlan plan = draftPlan(text, options, wants);
    refuseDamagedFirstRow(plan, text);
    refuseUnnamedNumbers(plan, text);
    refuseWithoutGroups(plan, text, wants);
    if (wants == TablePlan::Wants::Channels && options.columns.empty()) {
        refuseClockAsChannel(plan, text);
    }
    plan.columns.resize(std::max(plan.columns.size(), plan.head.samples.size()));
    plan.scales.resize(plan.columns.size());
    plan.fps = options.fps ? options.fps : statedRate(plan, text);
    plan.minLikelihood = options.minLikelihood.value_or(plan.format->minLikelihood);
    plan.source.warnings = text.stated().warnings;
    planClocks(plan, text, options);
    planUnits(plan, text, options, wants);
    warnOfGuesses(plan);
    return plan;
}

}  // namespace tactus::io
