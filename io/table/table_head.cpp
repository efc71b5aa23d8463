#include "io/table/table_head.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "io/table/cells.h"
#include "io/table/column_names.h"
#include "io/table/limits.h"

namespace tactus::io {
namespace {

constexpr std::size_t mostHeadLines = 1000;
constexpr std::size_t sampledRows = 200;
/// A clock may repeat or misplace one row in ten and still be recognised.
constexpr double nearlyAll = 0.9;

struct HeadLine {
    std::size_t number = 0;
    std::size_t offset = 0;
    std::string_view text;  ///< without its comment mark
    bool isComment = false;
};

/// Enough whole lines to see past a long header, also where each has thousands of columns.
std::string startOfTable(const TableText& text) {
    constexpr std::ptrdiff_t enoughLines = 64;
    for (std::size_t size = mebibyte / 8;; size *= 4) {
        std::string start = text.part(0, size);
        if (size < text.size()) {
            if (std::ranges::count(start, '\n') < enoughLines && size < 2 * longestLine) {
                continue;
            }
            start.resize(wholeRecordsIn(start));
        }
        unfoldQuotedLines(start);
        return start;
    }
}

std::vector<HeadLine> filledLines(const std::string_view start) {
    std::vector<HeadLine> lines;
    std::string_view rest = start;
    for (std::size_t number = 1; !rest.empty() && lines.size() < mostHeadLines; ++number) {
        const std::size_t offset = start.size() - rest.size();
        const std::string_view line = takeLine(rest);
        const std::size_t mark = commentMarkOf(line);
        if (line.find_first_not_of(" \t\r,;\"") != std::string_view::npos) {
            lines.push_back({number, offset, line.substr(mark), mark > 0});
        }
    }
    return lines;
}

struct CellCounts {
    std::ptrdiff_t numbers = 0;
    std::ptrdiff_t words = 0;
};

template <class Cell>
CellCounts countCells(const std::vector<Cell>& cells) {
    CellCounts counts;
    for (const Cell& cell : cells) {
        const CellValue value = readCell(cell);
        counts.numbers += value.isNumeric() ? 1 : 0;
        counts.words += value.kind == CellValue::Kind::Word ? 1 : 0;
    }
    return counts;
}

/// A tab, a semicolon or a bar that sets off numbers is the delimiter. A comma may be a decimal
/// mark, so it must also leave more numbers and fewer words than blanks do.
char delimiterOf(std::span<const HeadLine> lines) {
    constexpr std::size_t enoughLines = 40;
    std::map<char, std::ptrdiff_t> splitLines;
    std::map<char, std::ptrdiff_t> merit;
    std::vector<std::string_view> cells;
    for (const HeadLine& line : lines.last(std::min(lines.size(), enoughLines))) {
        for (const char delimiter : {'\t', ';', '|', ',', blanks}) {
            splitCells(line.isComment ? "" : line.text, delimiter, cells);
            const CellCounts counts = countCells(cells);
            splitLines[delimiter] += cells.size() > 1 && counts.numbers > 0 ? 1 : 0;
            merit[delimiter] += counts.numbers;
            merit[delimiter] -= counts.numbers > 0 ? std::min(counts.words, counts.numbers - 1) : 0;
        }
    }
    for (const char delimiter : {'\t', ';', '|'}) {
        if (2 * splitLines[delimiter] >=
            std::max<std::ptrdiff_t>({1, splitLines[','], splitLines[blanks]})) {
            return delimiter;
        }
    }
    return merit[blanks] > merit[','] ? blanks : ',';
}

HeadRow rowOf(const HeadLine& line, char delimiter, const TableText& text) {
    std::vector<std::string_view> cells;
    splitCells(line.text, delimiter, cells);
    if (cells.size() > mostColumns) {
        throw text.errorAt(line.number, tr("There are more than %1 columns.").arg(mostColumns));
    }
    HeadRow row{.line = line.number, .isComment = line.isComment};
    const auto isBracketed = [](std::string_view cell) {
        return cell.starts_with('(') || cell.starts_with('[');
    };
    for (const std::string_view cell : cells) {
        if (delimiter == blanks && isBracketed(cell) && !row.cells.empty() &&
            !isBracketed(row.cells.back())) {
            row.cells.back().append(" ").append(cell);
        } else {
            row.cells.emplace_back(cell);
        }
    }
    return row;
}

std::ptrdiff_t clocksAndAxesNamed(const HeadRow& row) {
    return row.isComment ? 0 : std::ranges::count_if(row.cells, [](const std::string& cell) {
        using enum TableColumn::Role;
        const auto role =
            readCell(cell).kind == CellValue::Kind::Word ? columnNamed(cell).role : Value;
        return role == Time || role == Frame || role == Coordinate;
    });
}

/// Data has numbers, and starts with a word only if the row with the most numbers does.
std::size_t firstDataRow(const std::vector<HeadRow>& rows) {
    const HeadRow* richest = nullptr;
    std::ptrdiff_t mostNumbersInRow = 1;
    for (const HeadRow& row : rows) {
        const std::ptrdiff_t numbers = row.isComment ? 0 : countCells(row.cells).numbers;
        if (numbers >= mostNumbersInRow) {
            mostNumbersInRow = numbers;
            richest = &row;
        }
    }
    const auto isData = [&](const HeadRow& row) {
        for (std::size_t i = 0; i < row.cells.size() && richest && !row.isComment; ++i) {
            const CellValue value = readCell(row.cells[i]);
            if (value.isNumeric()) {
                return true;
            }
            if (value.kind == CellValue::Kind::Word && readCell(richest->cell(i)).isNumeric()) {
                return false;
            }
        }
        return false;
    };
    // A few numbers above the header are a date, a rate or the numbers of markers.
    constexpr std::size_t mostStrayRows = 8;
    auto from = rows.begin();
    std::size_t stray = 0;
    std::ptrdiff_t mostNamed = 0;
    for (auto row = rows.begin(); row != rows.end() && stray <= mostStrayRows; ++row) {
        const std::ptrdiff_t named = stray == 0 || !isData(*row) ? clocksAndAxesNamed(*row) : 0;
        if (named > mostNamed) {
            mostNamed = named;
            from = row + 1;
        }
        stray += isData(*row) ? 1 : 0;
    }
    return static_cast<std::size_t>(std::find_if(from, rows.end(), isData) - rows.begin());
}

/// How many columns the rows of the most common length fill.
std::size_t usualWidth(const std::vector<HeadRow>& rows) {
    std::map<std::size_t, std::size_t> rowsOfLength;
    std::size_t usual = 0;
    for (const HeadRow& row : rows) {
        const std::size_t count = ++rowsOfLength[row.cells.size()];
        usual = count > rowsOfLength[usual] ? row.cells.size() : usual;
    }
    std::size_t width = 0;
    for (const HeadRow& row : rows) {
        for (std::size_t i = width; i < usual && row.cells.size() == usual; ++i) {
            width = row.cells[i].empty() ? width : i + 1;
        }
    }
    return width;
}

struct MarkEvidence {
    std::size_t points = 0;
    std::size_t commas = 0;
    bool groupsDigits = false;
    bool alwaysHasPoint = true;

    void add(std::string_view cell) {
        if (const auto kind = readCell(cell).kind;
            kind == CellValue::Kind::Number || kind == CellValue::Kind::TwoWays) {
            const char mark = decimalMarkOf(cell);
            points += mark == '.' ? 1 : 0;
            commas += mark == ',' ? 1 : 0;
            groupsDigits |= mark != 0 && cell.find(mark == '.' ? ',' : '.') != cell.npos;
            alwaysHasPoint &= cell.find('.') != cell.npos;
        }
    }
};

/// Each column has its own mark, since Kinovea writes times with a point and lengths with a comma.
void findDecimalMarks(TableHead& head) {
    std::vector<MarkEvidence> columns(head.samples.size());
    MarkEvidence table;
    for (const HeadRow& row : head.rows) {
        for (std::size_t i = 0; i < std::min(row.cells.size(), columns.size()); ++i) {
            columns[i].add(row.cells[i]);
            table.add(row.cells[i]);
        }
    }
    head.usualStyle = {.decimalMark = table.commas > table.points ? ',' : '.',
                       .hasThousands = table.groupsDigits};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        CellStyle& style = head.samples[i].style = head.usualStyle;
        if (columns[i].points != columns[i].commas) {
            style.decimalMark = columns[i].commas > columns[i].points ? ',' : '.';
        } else if (columns[i].alwaysHasPoint && !style.hasThousands &&
                   !head.rows.front().cell(i).empty()) {
            style.decimalMark = '.';
        }
    }
}

void sampleColumns(TableHead& head) {
    for (const HeadRow& row : head.rows) {
        for (std::size_t i = 0; i < std::min(row.cells.size(), head.samples.size()); ++i) {
            ColumnSample& sample = head.samples[i];
            const CellValue value = readCell(row.cells[i], sample.style);
            sample.words += value.kind == CellValue::Kind::Word ? 1 : 0;
            if (value.isNumeric()) {
                sample.numbers.push_back(value.value);
                if (value.kind != CellValue::Kind::Number &&
                    value.kind != CellValue::Kind::TwoWays) {
                    sample.kind = value.kind;
                }
            }
        }
    }
}

template <class Test>
bool nearlyAllSteps(const std::vector<double>& numbers, const Test& test) {
    double passed = 0;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        passed += test(numbers[i] - numbers[i - 1]) ? 1 : 0;
    }
    return !numbers.empty() && passed >= nearlyAll * static_cast<double>(numbers.size() - 1);
}

}  // namespace

const std::string& HeadRow::cell(std::size_t index) const {
    static const std::string none;
    return index < cells.size() ? cells[index] : none;
}

bool ColumnSample::isWhole() const {
    return !numbers.empty() &&
           std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

bool ColumnSample::isMonotone() const {
    return nearlyAllSteps(numbers, [](double step) { return step > 0; }) ||
           nearlyAllSteps(numbers, [](double step) { return step < 0; });
}

bool ColumnSample::counts() const {
    return kind == CellValue::Kind::Number && isWhole() && isMonotone() &&
           nearlyAllSteps(numbers, [](double step) { return std::abs(step) == 1; });
}

ColumnSample TableHead::sample(std::size_t column) const {
    return column < samples.size() ? samples[column] : ColumnSample{.style = usualStyle};
}

const HeadRow* TableHead::rowStarting(std::string_view words) const {
    const auto found = std::ranges::find_if(preamble, [&](const HeadRow& row) {
        return row.cell(0).starts_with(words) ||
               (row.cell(0).empty() && row.cell(1).starts_with(words));
    });
    return found == preamble.end() ? nullptr : &*found;
}

std::string TableHead::valueOf(std::string_view key) const {
    for (const HeadRow& row : preamble) {
        if (const auto found = std::ranges::find(row.cells, key); found != row.cells.end()) {
            return row.cell(static_cast<std::size_t>(found - row.cells.begin()) + 1);
        }
    }
    return {};
}

TableHead readHead(const TableText& text, std::optional<bool> decimalComma) {
    const std::string start = startOfTable(text);
    const std::vector<HeadLine> lines = filledLines(start);
    TableHead head{.delimiter = text.stated().format.empty() ? delimiterOf(lines) : '\t'};
    std::vector<HeadRow> rows;
    rows.reserve(lines.size());
    for (const HeadLine& line : lines) {
        rows.push_back(rowOf(line, head.delimiter, text));
    }
    const std::size_t first = firstDataRow(rows);
    if (first == rows.size()) {
        throw InputError(text.file(),
                         tr("No rows of numbers were found at the start of the file."));
    }
    head.dataOffset = lines[first].offset;
    for (std::size_t i = 0; i < rows.size() && head.rows.size() < sampledRows; ++i) {
        if (i < first) {
            std::ranges::transform(rows[i].cells, rows[i].cells.begin(), cellText);
            head.preamble.push_back(std::move(rows[i]));
        } else if (!rows[i].isComment) {
            head.rows.push_back(std::move(rows[i]));
        }
    }
    if (decimalComma) {
        head.usualStyle = {.decimalMark = *decimalComma ? ',' : '.', .hasThousands = true};
    }
    head.samples.resize(usualWidth(head.rows), {.style = head.usualStyle});
    if (!decimalComma) {
        findDecimalMarks(head);
    }
    sampleColumns(head);
    return head;
}

}  // namespace tactus::io
