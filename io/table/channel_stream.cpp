#include "io/table/channel_stream.h"

#include <algorithm>
#include <cmath>
#include <istream>

#include "io/table/cells.h"
#include "io/table/limits.h"
#include "io/table/row_reader.h"

namespace tactus::io {
namespace {

/// Like std::getline, but a line without an end cannot fill memory.
bool readStreamLine(std::istream& input, const std::filesystem::path& name, std::string& line) {
    line.clear();
    for (int next = 0; (next = input.rdbuf()->sbumpc()) != std::istream::traits_type::eof();) {
        line += static_cast<char>(next);
        if (next == '\n') {
            break;
        }
        if (line.size() > longestLine) {
            throw InputError(name,
                             tr("The line is longer than %1 MiB.").arg(longestLine / mebibyte));
        }
    }
    return !line.empty();
}

/// The lines up to the second that starts like a number.
std::string startOfStream(std::istream& input, const std::filesystem::path& name) {
    std::string start;
    std::string line;
    for (int rows = 0;
         rows < 2 && start.size() < longestLine && readStreamLine(input, name, line);) {
        const std::size_t first = line.find_first_not_of(" \t\"+-.");
        rows += first != std::string::npos && line[first] >= '0' && line[first] <= '9' ? 1 : 0;
        start += line;
    }
    constexpr std::string_view byteOrderMark = "\uFEFF";
    return start.starts_with(byteOrderMark) ? start.substr(byteOrderMark.size()) : start;
}

}  // namespace

struct ChannelStream::State {
    std::istream& input;
    TableText text;
    TablePlan plan;
    RowReader reader{plan, text, {}};
    std::string waiting = text.part(plan.head.dataOffset, text.size());
    std::vector<double> cells = std::vector<double>(plan.columns.size());
    std::size_t lineNumber = plan.head.rows.front().line - 1;
    std::size_t rows = 0;
    double time = missing;
    std::vector<double> values;
    ChannelSet header;

    State(std::istream& stream, const std::filesystem::path& name, const ImportOptions& options)
        : input(stream),
          text(name, startOfStream(stream, name), {}),
          plan(planTable(text, options, TablePlan::Wants::Channels)) {}

    bool nextLine(std::string& line) {
        ++lineNumber;
        if (waiting.empty()) {
            return readStreamLine(input, text.file(), line);
        }
        line = waiting.substr(0, std::min(waiting.find('\n'), waiting.size()) + 1);
        waiting.erase(0, line.size());
        return true;
    }
};

ChannelStream::ChannelStream(std::istream& input, const std::filesystem::path& name,
                             const ImportOptions& options)
    : state_(std::make_unique<State>(input, name, options)) {
    State& state = *state_;
    for (const std::size_t column : state.reader.columnsRead()) {
        state.reader.storeColumnAt(column, &state.cells[column]);
    }
    state.header.source = state.plan.source;
    for (const ColumnGroup& group : state.plan.groups) {
        state.header.channels.push_back({group.name, state.plan.columns[group.values[0]].unit});
    }
}

ChannelStream::~ChannelStream() = default;

const ChannelSet& ChannelStream::header() const {
    return state_->header;
}

bool ChannelStream::next() {
    State& state = *state_;
    const std::size_t clock = state.plan.groups.front().clock;
    for (std::string line; state.nextLine(line);) {
        std::string_view rest = line;
        if ((!line.ends_with('\n') && state.reader.isUnfinished(line)) ||
            (!(line.ends_with('\n') && state.reader.readPlain(rest, 0)) &&
             state.reader.read(takeLine(rest), state.lineNumber, 0) ==
                 RowReader::LineKind::Skipped)) {
            continue;
        }
        const double time = clock == noColumn
                                ? state.plan.rowScale(static_cast<double>(state.rows++))
                                : state.plan.scales[clock](state.cells[clock]);
        if (time < state.time) {
            throw state.text.errorAt(state.lineNumber, tr("The clock goes back here."));
        }
        if (std::isnan(time) || time == state.time) {
            continue;
        }
        state.time = time;
        state.values.clear();
        for (const ColumnGroup& group : state.plan.groups) {
            state.values.push_back(state.cells[group.values[0]]);
        }
        return true;
    }
    return false;
}

double ChannelStream::time() const {
    return state_->time;
}

std::span<const double> ChannelStream::values() const {
    return state_->values;
}

}  // namespace tactus::io
