#include "app/cli/journal.h"

#include <cerrno>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "app/run/document.h"
#include "io/project/settings_json.h"

namespace tactus::app {
namespace {

std::string keyOf(const Request& request, const std::vector<io::FileRecord>& inputs) {
    return io::jsonText(provenanceOf(request, inputs));
}

Json tableJson(const layout::Table& table) {
    Json json{{"title", table.title.str()}, {"columns", Json::array()}, {"rows", Json::array()}};
    for (const layout::Column& column : table.columns) {
        json["columns"].push_back(
            Json::array({column.id, column.title.str(), column.unit, column.decimals}));
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json cells = Json::array();
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const layout::Cell cell = table.rows.cell(row, column);
            const auto* number = std::get_if<double>(&cell);
            cells.push_back(number ? Json(*number) : Json(table.textAt(row, column).str()));
        }
        json["rows"].push_back(std::move(cells));
    }
    return json;
}

layout::Cell cellFrom(const Json& cell) {
    if (cell.is_string()) {
        const auto& text = cell.get_ref<const std::string&>();
        return text.empty() ? layout::Cell() : layout::Cell(text);
    }
    return cell.is_null() ? missing : cell.get<double>();
}

layout::Table tableFrom(const Json& json) {
    layout::Table table{.title = Text::verbatim(json.at("title"))};
    for (const Json& column : json.at("columns")) {
        table.columns.push_back(
            {column.at(0), Text::verbatim(column.at(1)), column.at(2), column.at(3)});
    }
    for (const Json& cells : json.at("rows")) {
        layout::Row row;
        std::ranges::transform(cells, std::back_inserter(row.cells), cellFrom);
        table.rows.add(std::move(row));
    }
    return table;
}

}  // namespace

Journal::Journal(std::filesystem::path file, bool resume)
    : file_(std::move(file)), resumes_(resume) {
    std::ifstream lines(file_);
    for (std::string line; resume && std::getline(lines, line);) {
        // A run that was killed leaves half a line, whose file is simply done again.
        if (const Json json = Json::parse(line, nullptr, false); json.is_object()) {
            earlier_[json.at("key")] = {json.at("document"), tableFrom(json.at("table"))};
        }
    }
}

std::optional<FileResult> Journal::find(const Request& request, const Progress& progress) const {
    if (earlier_.empty()) {
        return std::nullopt;
    }
    std::vector<io::FileRecord> inputs;
    for (const auto& input : request.inputs()) {
        inputs.push_back(io::recordOf(input, progress));
    }
    const auto found = earlier_.find(keyOf(request, inputs));
    if (found == earlier_.end()) {
        return std::nullopt;
    }
    return FileResult{found->second.document, found->second.table, inputs};
}

void Journal::add(const Result& result, const FileResult& kept) {
    const Json json{{"key", keyOf(result.request, result.inputs)},
                    {"document", kept.document},
                    {"table", tableJson(kept.table)}};
    const std::string line = io::jsonText(json);
    const std::scoped_lock lock(mutex_);
    if (stream_.is_open() && !stream_) {
        stream_.clear();  // Tries again, so that errno is about this line.
        stream_ << '\n';
    }
    if (!stream_.is_open()) {
        stream_.open(file_, resumes_ ? std::ios::app : std::ios::trunc);
        stream_ << '\n';  // Ends any half line.
    }
    stream_ << line << '\n' << std::flush;
    if (!stream_) {
        const std::string reason = std::generic_category().message(errno);
        throw InputError(file_, tr("Cannot record the finished files here: %1").arg(reason));
    }
}

}  // namespace tactus::app
