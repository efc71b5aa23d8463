#include "io/table/row_reader.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "io/table/cells.h"

namespace tactus::io {
namespace {

bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

Text titleOfColumn(const TablePlan& plan, std::size_t column) {
    const std::string& title = plan.columns[column].title;
    return Text::verbatim(title.empty() ? std::to_string(column + 1) : title);
}

}  // namespace

RowReader::RowReader(const TablePlan& plan, const TableText& text, std::vector<std::size_t> labels)
    : plan_(plan), text_(text), labels_(std::move(labels)), slots_(plan.columns.size()) {
    const auto need = [&](std::size_t column, bool isClock) {
        if (column == noColumn || slots_[column].isRead) {
            return;
        }
        const ColumnSample sample = plan.head.sample(column);
        Slot& slot = slots_[column] = {.isRead = true, .isClock = isClock, .style = sample.style};
        // Between commas, a decimal comma is quoted, which is not plain.
        slot.plainMark = plan.head.delimiter == ',' ? '.' : slot.style.decimalMark;
        if (sample.kind == CellValue::Kind::Date) {
            slot.style.firstDay = std::floor(sample.numbers.front() / secondsPerDay);
        }
        if (plan.fps && !plan.format->timecodeInHundredths) {
            slot.style.timecodeRate = *plan.fps;
        }
        needed_ = std::max(needed_, column + 1);
    };
    for (const ColumnGroup& group : plan.groups) {
        need(group.clock, true);
        need(group.visibility, false);
        need(plan.minLikelihood > 0 ? group.confidence : noColumn, false);
        for (const auto* columns : {&group.values, &group.boxSizes}) {
            for (const std::size_t column : *columns) {
                need(column, false);
            }
        }
    }
}

std::vector<std::size_t> RowReader::columnsRead() const {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < needed_; ++i) {
        if (slots_[i].isRead) {
            columns.push_back(i);
        }
    }
    return columns;
}

// Most of the time of reading a table goes here, so fast_float is inlined.
[[gnu::flatten]] bool RowReader::readPlain(std::string_view& text, std::size_t row) const {
    const char delimiter = plan_.head.delimiter;
    const char* at = text.data();
    const char* const end = at + text.size();
    if (!labels_.empty() || (*at != '-' && (*at < '0' || *at > '9'))) {
        return false;
    }
    std::size_t cells = 0;
    for (const Slot& slot : slots_) {
        const char* const start = at;
        if (slot.isRead) {
            double value = missing;
            const fast_float::parse_options options(fast_float::general, slot.plainMark);
            at = fast_float::from_chars_advanced(at, end, value, options).ptr;
            slot.values[row] = std::isfinite(value) ? value : missing;
        } else {
            while (*at != delimiter && *at != '"' && *at != '\t' && !isLineEnd(*at)) {
                ++at;
            }
        }
        ++cells;
        if (at == start && delimiter == blanks) {
            return false;
        }
        if (*at != delimiter) {
            break;
        }
        ++at;
    }
    at += *at == '\r' ? 1 : 0;
    if (*at != '\n' || cells < needed_) {
        return false;
    }
    text.remove_prefix(static_cast<std::size_t>(at + 1 - text.data()));
    return true;
}

double RowReader::valueOf(std::size_t column, std::size_t lineNumber) const {
    using enum CellValue::Kind;
    const Slot& slot = slots_[column];
    const CellValue cell = readCell(cells_[column], slot.style);
    if (cell.kind == TwoWays) {
        throw text_.errorAt<AmbiguousInput>(
            lineNumber, tr("“%1” can be read in two ways. Give --decimal point or --decimal comma.")
                            .arg(cellExcerpt(cells_[column])));
    }
    if (cell.kind == Word || (!slot.isClock && cell.kind != Number && cell.kind != Gap)) {
        throw text_.errorAt(lineNumber, (slot.isClock ? tr("“%1” in column “%2” is not a time.")
                                                      : tr("“%1” in column “%2” is not a number."))
                                            .arg(cellExcerpt(cells_[column]))
                                            .arg(titleOfColumn(plan_, column)));
    }
    return cell.value;
}

/// A stray delimiter, or a blank cell between blanks, moves numbers into the wrong columns.
void RowReader::checkLength(std::size_t lineNumber) const {
    const auto beyond = cells_.begin() + std::ssize(slots_);
    const bool isLong = cells_.size() > slots_.size() && commentMarkOf(*beyond) == 0 &&
                        !plan_.format->inBlocks &&
                        std::any_of(beyond, cells_.end(), [](auto cell) { return !cell.empty(); });
    const bool isShort =
        plan_.head.delimiter == blanks && cells_.size() > 1 && cells_.size() < needed_;
    if (isLong || isShort) {
        throw text_.errorAt(lineNumber, tr("This row has %1 cells, but the table has %2 columns.")
                                            .arg(cells_.size())
                                            .arg(slots_.size()));
    }
}

bool RowReader::isHeading() const {
    return plan_.format->inBlocks &&
           (cells_.front().starts_with("Label") ||
            std::ranges::none_of(cells_, [](auto cell) { return readCell(cell).isNumeric(); }));
}

RowReader::LineKind RowReader::read(std::string_view line, std::size_t lineNumber,
                                    std::size_t row) {
    splitCells(line, plan_.head.delimiter, cells_);
    if ((cells_.size() == 1 && cells_.front().empty()) || commentMarkOf(line) > 0 || isHeading()) {
        return LineKind::Skipped;
    }
    checkLength(lineNumber);
    for (std::size_t i = 0; i < needed_; ++i) {
        if (slots_[i].isRead) {
            slots_[i].values[row] = i < cells_.size() ? valueOf(i, lineNumber) : missing;
        }
    }
    label_.clear();
    for (const std::size_t column : labels_) {
        if (column < cells_.size() && !cells_[column].empty()) {
            label_.append(label_.empty() ? "" : "/").append(cells_[column]);
        }
    }
    return cells_.size() < needed_ ? LineKind::ShortRow : LineKind::Row;
}

bool RowReader::isUnfinished(std::string_view line) {
    splitCells(line, plan_.head.delimiter, cells_);
    if (trimmedCell(line).empty() || commentMarkOf(line) > 0 || isHeading()) {
        return false;
    }
    const std::string last(cells_.back());
    const bool stopsInNumber =
        !last.empty() && !readCell(last).isNumeric() && readCell(last + '0').isNumeric();
    return cells_.size() < std::min(needed_, plan_.head.samples.size()) || stopsInNumber;
}

}  // namespace tactus::io
