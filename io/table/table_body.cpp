#include "io/table/table_body.h"

#include <algorithm>
#include <memory>
#include <unordered_map>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "io/table/cells.h"
#include "io/table/limits.h"
#include "io/table/row_reader.h"

namespace tactus::io {
namespace {

/// Fits in a core's own cache, and is parsed in about a millisecond.
constexpr std::size_t pieceSize = mebibyte / 4;

/// Whole lines of the text. Each line has the place of one row until the pauses are closed.
struct TextPiece {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::size_t firstPlace = 0;
    std::size_t lines = 0;

    std::vector<TableBody::Pause> pauses;  ///< `row` is the place of its first line
    std::vector<std::string> labelNames;
    std::vector<std::size_t> shortRows;  ///< their places
    bool isUnfinished = false;
};

std::size_t countLines(std::string_view text) {
    // Counting in single bytes lets the compiler compare sixteen characters at once.
    constexpr std::size_t stretch = 240;
    std::size_t lines = text.empty() || text.ends_with('\n') ? 0 : 1;
    for (std::size_t at = 0; at < text.size(); at += stretch) {
        unsigned char breaks = 0;
        for (const char character : text.substr(at, stretch)) {
            breaks += character == '\n' ? 1 : 0;
        }
        lines += breaks;
    }
    return lines;
}

/// A file of mostly empty lines must not claim the memory of a full table.
void checkTableSize(const TableText& text, std::size_t lines, std::size_t columns) {
    constexpr std::size_t mostNumbersPerByte = 2;
    const std::size_t limit = std::min(mostNumbers, mebibyte + (mostNumbersPerByte * text.size()));
    if (lines * columns > limit) {
        throw InputError(text.file(), tr("The table has more than %1 cells, the limit for a file "
                                         "of its size.")
                                          .arg(limit));
    }
}

std::vector<TextPiece> cutIntoPieces(const TableText& text, const TableHead& head,
                                     std::size_t columns, const Progress& progress) {
    std::vector<TextPiece> pieces;
    std::size_t places = 0;
    std::size_t reach = pieceSize;
    for (std::size_t offset = head.dataOffset; offset < text.size();) {
        const std::string part = text.part(offset, reach);
        const std::size_t size =
            offset + part.size() == text.size() ? part.size() : wholeRecordsIn(part);
        if (size == 0 && reach >= longestLine) {
            throw text.errorAt(head.rows.front().line + places,
                               tr("The line is longer than %1 MiB.").arg(longestLine / mebibyte));
        }
        if (size == 0) {
            reach *= 2;
            continue;
        }
        pieces.push_back(
            {offset, size, places, countLines(std::string_view(part).substr(0, size))});
        places += pieces.back().lines;
        offset += size;
        checkTableSize(text, places, columns);
        progress.report(static_cast<double>(offset) / static_cast<double>(text.size()));
    }
    return pieces;
}

/// Huge pages spare a long column thousands of page faults.
std::vector<double> newColumn(std::size_t size, const Progress& progress) {
    std::vector<double> column;
    column.reserve(size);
#ifdef __linux__
    constexpr std::size_t hugePage = 2 * mebibyte;
    void* start = column.data();
    std::size_t bytes = size * sizeof(double);
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes - (bytes % hugePage), MADV_HUGEPAGE);
    }
#endif
    while (column.size() < size) {
        progress.check();
        column.resize(std::min(size, column.size() + mebibyte));
    }
    return column;
}

void notePause(std::vector<TableBody::Pause>& pauses, TableBody::Pause pause) {
    if (pauses.empty() || pauses.back().row + pauses.back().lines != pause.row) {
        pauses.push_back(std::move(pause));
        return;
    }
    pauses.back().lines += pause.lines;
    if (!pause.heading.empty()) {
        pauses.back().heading = std::move(pause.heading);
    }
}

/// Numbers names in the order in which they first appear.
class LabelBook {
public:
    explicit LabelBook(std::vector<std::string>& names) : names_(names) {}

    std::uint32_t numberOf(const std::string& name) {
        const auto [entry, isNew] = numbers_.try_emplace(name, names_.size());
        if (isNew) {
            names_.push_back(name);
        }
        return entry->second;
    }

private:
    std::vector<std::string>& names_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

void readPiece(TextPiece& piece, RowReader reader, const TableText& text, TableBody& body) {
    std::string part = text.part(piece.offset, piece.size);
    unfoldQuotedLines(part);
    const std::size_t lastLine = part.rfind('\n') + 1;
    piece.isUnfinished = reader.isUnfinished(std::string_view(part).substr(lastLine));
    if (piece.isUnfinished) {
        part.resize(lastLine);
    }
    if (!part.ends_with('\n')) {
        part += '\n';
    }
    std::string_view rest = part;
    LabelBook labels(piece.labelNames);
    for (std::size_t place = piece.firstPlace; place < piece.firstPlace + piece.lines; ++place) {
        if (!rest.empty() && reader.readPlain(rest, place)) {
            continue;
        }
        const std::string_view line = takeLine(rest);
        const RowReader::LineKind kind = reader.read(line, body.firstLine + place, place);
        if (kind == RowReader::LineKind::Skipped) {
            notePause(piece.pauses, {place, 1, nameInHeading(line)});
        } else if (!body.labels.empty()) {
            body.labels[place] = labels.numberOf(reader.label());
        }
        if (kind == RowReader::LineKind::ShortRow) {
            piece.shortRows.push_back(place);
        }
    }
}

void mergeLabels(const std::vector<TextPiece>& pieces, const TableText& text, TableBody& body) {
    LabelBook labels(body.labelNames);
    for (const TextPiece& piece : pieces) {
        std::vector<std::uint32_t> numbers;
        numbers.reserve(piece.labelNames.size());
        for (const std::string& name : piece.labelNames) {
            numbers.push_back(labels.numberOf(name));
        }
        if (body.labelNames.size() > mostTracks) {
            throw InputError(text.file(), tr("There are more than %1 tracks.").arg(mostTracks));
        }
        for (std::size_t i = 0; i < piece.lines && !numbers.empty(); ++i) {
            body.labels[piece.firstPlace + i] = numbers[body.labels[piece.firstPlace + i]];
        }
    }
    std::ranges::transform(body.labelNames, body.labelNames.begin(), cellText);
}

template <class Value>
void closePausesIn(std::vector<Value>& column, const std::vector<TableBody::Pause>& pauses) {
    if (column.empty() || pauses.empty()) {
        return;
    }
    auto written = column.begin() + pauses.front().row;
    for (auto pause = pauses.begin(); pause != pauses.end(); ++pause) {
        const auto end = pause + 1 == pauses.end() ? column.end() : column.begin() + pause[1].row;
        written = std::copy(column.begin() + pause->row + pause->lines, end, written);
    }
    column.erase(written, column.end());
}

void closePauses(TableBody& body) {
    for (std::vector<double>& column : body.columns) {
        closePausesIn(column, body.pauses);
    }
    closePausesIn(body.labels, body.pauses);
    std::size_t closed = 0;
    for (TableBody::Pause& pause : body.pauses) {
        pause.row -= closed;
        closed += pause.lines;
    }
    body.rows -= closed;
}

void warnOfBrokenRows(const std::vector<TextPiece>& pieces, TableBody& body) {
    std::size_t shortRows = 0;
    std::size_t firstShort = 0;
    for (const TextPiece& piece : pieces) {
        firstShort = shortRows == 0 && !piece.shortRows.empty() ? piece.shortRows[0] : firstShort;
        shortRows += piece.shortRows.size();
    }
    if (shortRows > 0) {
        body.warnings.push_back(
            counted(shortRows, tr("%1 row ends early, on line %2. Its last cells are gaps."),
                    tr("%1 rows end early, the first on line %2. Their last cells are gaps."))
                .arg(body.firstLine + firstShort));
    }
    if (pieces.back().isUnfinished) {
        body.warnings.push_back(tr("1 unfinished line was dropped: line %1, the last.")
                                    .arg(body.firstLine + body.rows - 1));
    }
}

}  // namespace

std::size_t TableBody::lineOf(std::size_t row) const {
    std::size_t line = firstLine + row;
    for (const Pause& pause : pauses) {
        line += pause.row <= row ? pause.lines : 0;
    }
    return line;
}

std::string nameInHeading(std::string_view line) {
    const std::size_t mark = line.starts_with("Label") ? line.find(':') + 1 : commentMarkOf(line);
    const std::size_t start = line.find_first_not_of(" \t,;", mark);
    if (mark == 0 || start == std::string_view::npos) {
        return {};
    }
    return cellText(line.substr(start, line.find_last_not_of(" \t,;") + 1 - start));
}

TableBody readBody(const TablePlan& plan, const TableText& text,
                   const std::vector<std::size_t>& labelColumns, const Progress& progress) {
    RowReader reader(plan, text, labelColumns);
    const std::vector<std::size_t> needed = reader.columnsRead();
    std::vector<TextPiece> pieces = cutIntoPieces(
        text, plan.head, std::max<std::size_t>(needed.size(), 1), progress.part(0, 0.1));

    TableBody body{.rows = pieces.back().firstPlace + pieces.back().lines,
                   .columns = std::vector<std::vector<double>>(plan.columns.size()),
                   .firstLine = plan.head.rows.front().line};
    body.labels.resize(labelColumns.empty() ? 0 : body.rows);
    parallelFor(needed.size(), progress.part(0.1, 0.2), [&](std::size_t i) {
        body.columns[needed[i]] = newColumn(body.rows, progress);
        reader.storeColumnAt(needed[i], body.columns[needed[i]].data());
    });
    parallelFor(pieces.size(), progress.part(0.2, 1),
                [&](std::size_t i) { readPiece(pieces[i], reader, text, body); });

    warnOfBrokenRows(pieces, body);
    mergeLabels(pieces, text, body);
    for (TextPiece& piece : pieces) {
        for (TableBody::Pause& pause : piece.pauses) {
            notePause(body.pauses, std::move(pause));
        }
    }
    closePauses(body);
    return body;
}

}  // namespace tactus::io
