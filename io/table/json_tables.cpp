#include "io/table/json_tables.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "io/json_file.h"
#include "io/table/cells.h"
#include "io/table/column_names.h"
#include "io/table/limits.h"
#include "io/table/units.h"

namespace tactus::io {
namespace {

using JsonNode = nlohmann::ordered_json;

/// Keys that say what kind of thing they hold, and so name no track.
constexpr std::string_view listKeys =
    "data rows samples points positions position pos xy xyz trajectory track tracks trajectories "
    "frames values timeseries records 0";

bool isJsonPoint(const JsonNode& node) {
    return node.is_array() && (node.size() == 2 || node.size() == 3) &&
           std::ranges::all_of(node, [](const JsonNode& each) { return each.is_primitive(); });
}

bool holdsList(const JsonNode& node) {
    return node.is_structured() && std::ranges::any_of(node, [](const JsonNode& member) {
               constexpr std::size_t longestVector = 4;
               return member.is_array() && !member.empty()
                          ? member.size() > longestVector || member.front().is_structured()
                          : holdsList(member);
           });
}

std::string joinedKey(const std::string& outer, const std::string& key) {
    const bool addsNothing = isOneOf(key, listKeys) && key != "track";
    return addsNothing ? outer : outer.empty() ? key : outer + '.' + key;
}

/// Gathers cells under their headers, in any order, and writes them as lines with tabs.
class JsonGrid {
public:
    explicit JsonGrid(const std::filesystem::path& file) : file_(file) {}

    /// An object becomes a column for each member, and a point one for each axis.
    void add(std::size_t row, const std::string& header, const JsonNode& value) {
        if (value.is_object()) {
            for (const auto& [key, member] : value.items()) {
                add(row, member.is_primitive() && header.empty() ? key : joinedKey(header, key),
                    member);
            }
        } else if (isJsonPoint(value)) {
            for (std::size_t axis = 0; axis < value.size(); ++axis) {
                add(row, header + (header.empty() ? "" : ".") + "xyz"[axis], value[axis]);
            }
        } else if (value.is_primitive() && !value.is_null()) {
            setCell(row, header, value);
        }
    }

    void setCell(std::size_t row, const std::string& header, const JsonNode& value) {
        const std::size_t column = columnOf_.try_emplace(header, headers_.size()).first->second;
        if (column == headers_.size()) {
            headers_.push_back(tabbedCell(header));
            columns_.emplace_back();
        }
        rows_ = std::max(rows_, row + 1);
        // Records that each bring keys of their own would fill memory with gaps.
        constexpr std::size_t mostGapsPerValue = 20;
        if (rows_ * headers_.size() > mebibyte + (mostGapsPerValue * ++values_)) {
            throw InputError(file_,
                             tr("The JSON records have too few keys in common for a table."));
        }
        columns_[column].resize(std::max(columns_[column].size(), row + 1));
        columns_[column][row] = &value;
    }

    /// A list of bodies or of settings has neither a clock nor keys called x and y.
    [[nodiscard]] bool looksLikeTable() const {
        return std::ranges::any_of(
                   headers_,
                   [](const std::string& header) {
                       const TableColumn column = columnNamed(header);
                       return column.role == TableColumn::Role::Frame ||
                              (column.role == TableColumn::Role::Time && column.track.empty());
                   }) ||
               (hasAxisKeys_ && columnOf_.contains("y"));
    }

    void noteKeysOf(const JsonNode& record) { hasAxisKeys_ |= record.contains("y"); }

    [[nodiscard]] std::string text(bool withHeader = true) const {
        std::string text;
        for (std::size_t i = 0; i < headers_.size() && withHeader; ++i) {
            text.append(i > 0 ? "\t" : "").append(headers_[i]);
        }
        for (std::size_t row = 0; row < rows_; ++row) {
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                text += i > 0 ? '\t' : '\n';
                if (const JsonNode* value = row < columns_[i].size() ? columns_[i][row] : nullptr) {
                    text += writtenValue(*value);
                }
            }
        }
        return text + '\n';
    }

private:
    static std::string writtenValue(const JsonNode& value) {
        if (value.is_boolean()) {
            return value.get<bool>() ? "1" : "0";
        }
        return value.is_string()   ? tabbedCell(value.get<std::string>())
               : value.is_number() ? value.dump()
                                   : "";
    }

    const std::filesystem::path& file_;
    std::unordered_map<std::string, std::size_t> columnOf_;
    std::vector<std::string> headers_;
    std::vector<std::vector<const JsonNode*>> columns_;
    std::size_t rows_ = 0;
    std::size_t values_ = 0;
    bool hasAxisKeys_ = false;
};

/// Keys beside a table, or further out, that say what it is.
TableText::Stated statedBy(const JsonNode& object, TableText::Stated stated) {
    for (const auto& [key, value] : object.items()) {
        const std::string word = foldedWord(key);
        const std::string text = value.is_string() ? cellText(value.get<std::string>()) : "";
        if (isOneOf(word, "name id label track track_id") && value.is_primitive()) {
            stated.track = value.is_number() ? value.dump() : text;
        } else if (isOneOf(word, "fps framerate frame_rate rate rate_hz") && value.is_number()) {
            stated.fps = value.get<double>();
        } else if (isOneOf(word, "unit units dataunit length_unit")) {
            stated.unit = text;
        } else if (isOneOf(word, "timeunit time_unit")) {
            stated.timeUnit = text;
        }
    }
    return stated;
}

/// Adds the members that are lists of `length`, also those one object further in.
void addColumns(JsonGrid& grid, const std::string& outer, const JsonNode& object,
                std::size_t length) {
    for (const auto& [key, member] : object.items()) {
        const bool isKeyedByRow =
            member.is_object() && member.contains("0") && member.contains("1");
        if ((member.is_array() || (isKeyedByRow && !holdsList(member))) &&
            member.size() == length) {
            std::size_t row = 0;
            for (const JsonNode& value : member) {
                grid.add(row++, value.is_primitive() && outer.empty() ? key : joinedKey(outer, key),
                         value);
            }
        } else if (member.is_object()) {
            addColumns(grid, joinedKey(outer, key), member, length);
        }
    }
}

/// The length of the clock's list, or else of y's; 0 if the object has neither.
std::size_t lengthOfColumns(const JsonNode& object) {
    for (const auto& [key, member] : object.items()) {
        if (!member.is_structured() || member.empty() || member.front().is_structured()) {
            continue;
        }
        const TableColumn column = columnNamed(key);
        if (column.role == TableColumn::Role::Frame || key == "y" ||
            (column.role == TableColumn::Role::Time && column.track.empty())) {
            return member.size();
        }
    }
    return 0;
}

class JsonTableFinder {
public:
    explicit JsonTableFinder(const std::filesystem::path& file) : file_(file) {}

    /// `key` is the one that the node stands under, and `headers` are those given beside it.
    void search(const JsonNode& node, const std::string& key, TableText::Stated stated,
                const JsonNode& headers = {}) {
        if (node.is_object()) {
            searchObject(node, statedBy(node, std::move(stated)));
        } else if (!node.is_array() || node.empty()) {
            return;
        } else if (node.front().is_array()) {
            addRows(node, key, stated, headers);
        } else if (!addRecords(node, stated)) {
            for (const JsonNode& element : node) {
                search(element, key, stated);
            }
        }
    }

    std::vector<TableText> tables;

private:
    void keep(std::string text, const TableText::Stated& stated) {
        if (tables.size() == mostTracks) {
            throw InputError(file_, tr("There are more than %1 tracks.").arg(mostTracks));
        }
        tables.emplace_back(file_, std::move(text), stated);
    }

    void searchObject(const JsonNode& object, const TableText::Stated& stated) {
        if (const std::size_t length = lengthOfColumns(object); length > 0) {
            JsonGrid grid(file_);
            addColumns(grid, "", object, length);
            keep(grid.text(), stated);
            return;
        }
        const auto columns = object.find("columns");
        const JsonNode none;
        for (const auto& [key, member] : object.items()) {
            // Kinovea lists single measurements beside its tracks.
            if (object.contains("timeseries") && key != "timeseries") {
                continue;
            }
            TableText::Stated inner = stated;
            inner.track = isOneOf(key, listKeys) ? stated.track : cellText(key);
            inTracks_ += key == "tracks" ? 1 : 0;
            search(member, key, inner, columns == object.end() ? none : *columns);
            inTracks_ -= key == "tracks" ? 1 : 0;
        }
    }

    bool addRecords(const JsonNode& records, const TableText::Stated& stated) {
        if (!records.front().is_object() || holdsList(records.front()) ||
            lengthOfColumns(records.front()) > 0) {
            return false;
        }
        JsonGrid grid(file_);
        for (std::size_t row = 0; row < records.size(); ++row) {
            grid.add(row, "", records[row]);
            grid.noteKeysOf(records[row]);
        }
        if (grid.looksLikeTable()) {
            keep(grid.text(), stated);
        }
        return true;
    }

    void addRows(const JsonNode& rows, const std::string& key, const TableText::Stated& stated,
                 const JsonNode& headers) {
        if (!key.empty() && !isOneOf(key, listKeys) && inTracks_ == 0) {
            return;
        }
        const bool arePoints = isOneOf(key, "positions position pos xy xyz");
        JsonGrid grid(file_);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t i = 0; i < rows[row].size() && rows[row].is_array(); ++i) {
                const bool isNamed =
                    headers.is_array() && i < headers.size() && headers[i].is_string();
                grid.setCell(row,
                             isNamed              ? headers[i].get<std::string>()
                             : arePoints && i < 3 ? std::string(1, "xyz"[i])
                                                  : std::to_string(i),
                             rows[row][i]);
            }
        }
        keep(grid.text(arePoints || headers.is_array()), stated);
    }

    const std::filesystem::path& file_;
    int inTracks_ = 0;
};

/// Python writes a gap as NaN, which JSON does not have.
std::string withNullForNan(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!inString && text.substr(at).starts_with("NaN")) {
            result += "null";
            at += 2;
        } else if (inString && text[at] == '\\') {
            result += text.substr(at++, 2);
        } else {
            inString ^= text[at] == '"';
            result += text[at];
        }
    }
    return result;
}

/// JSON Lines, where each line is a whole object, become one list.
JsonNode documentIn(const std::filesystem::path& file) {
    const std::string text = withNullForNan(readFile(file, largestJson));
    const std::size_t firstEnd = text.find('\n');
    const bool hasMoreLines = text.find_first_not_of(" \t\r\n", firstEnd) != std::string::npos;
    if (!hasMoreLines || !JsonNode::accept(std::string_view(text).substr(0, firstEnd))) {
        return parseJson(text, file);
    }
    std::string list = "[";
    bool isFirst = true;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trimmedCell(takeLine(rest));
        list.append(line.empty() || std::exchange(isFirst, false) ? "" : ",").append(line) += '\n';
    }
    return parseJson(list + ']', file);
}

}  // namespace

std::vector<TableText> readJsonTables(const std::filesystem::path& file) {
    JsonTableFinder finder(file);
    finder.search(documentIn(file), "", {.format = "JSON", .hasRecords = true});
    if (finder.tables.empty()) {
        throw InputError(file,
                         tr("The JSON holds no list of samples with a time, or with x and y."));
    }
    return std::move(finder.tables);
}

}  // namespace tactus::io
