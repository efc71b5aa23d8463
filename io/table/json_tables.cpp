#include "io/table/json_tables.h"

#include <fmt/compile.h>

#include <algorithm>
#include <unordered_map>

#include "io/table/cells.h"
#include "io/table/column_names.h"
#include "io/table/json_document.h"
#include "io/table/limits.h"
#include "io/table/units.h"

namespace tactus::io {
namespace {

/// Keys that say what kind of thing they hold, and so name no track.
constexpr std::string_view listKeys =
    "data rows samples points positions position pos xy xyz trajectory track tracks trajectories "
    "frames values timeseries records 0";

template <class Test>
bool anyValue(JsonNode node, const Test& test) {
    bool found = false;
    forEachValue(node, [&](JsonNode value) { found = found || test(value); });
    return found;
}

bool isJsonPoint(JsonNode node) {
    return node.is_array() && (sizeOf(node) == 2 || sizeOf(node) == 3) &&
           !anyValue(node, std::not_fn(isPrimitive));
}

bool holdsList(JsonNode node) {
    return anyValue(node, [](JsonNode member) {
        constexpr std::size_t longestVector = 4;
        return member.is_array() && sizeOf(member) > 0
                   ? sizeOf(member) > longestVector || !isPrimitive(frontOf(member))
                   : holdsList(member);
    });
}

std::string wordsIn(JsonNode value) {
    return value.is_string() ? std::string(std::string_view(value)) : "";
}

void appendJsonCell(std::string& text, JsonNode value) {
    if (value.is_bool()) {
        text += static_cast<bool>(value) ? '1' : '0';
    } else if (value.is_int64()) {
        text += std::to_string(static_cast<std::int64_t>(value));
    } else if (value.is_number()) {
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}"), static_cast<double>(value));
    } else {
        text += tabbedCell(wordsIn(value));
    }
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
    void add(std::size_t row, const std::string& header, JsonNode value) {
        if (value.is_object()) {
            forEachMember(value, [&](const std::string& key, JsonNode member) {
                add(row, isPrimitive(member) && header.empty() ? key : joinedKey(header, key),
                    member);
            });
        } else if (isJsonPoint(value)) {
            forEachValue(value, [&, axis = "xyz"](JsonNode part) mutable {
                add(row, header + (header.empty() ? "" : ".") + *axis++, part);
            });
        } else if (isPrimitive(value) && !value.is_null()) {
            setCell(row, header, value);
        }
    }

    void setCell(std::size_t row, const std::string& header, JsonNode value) {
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
        columns_[column][row] = value;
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

    void noteKeysOf(JsonNode record) { hasAxisKeys_ |= hasKey(record, "y"); }

    [[nodiscard]] std::string text(bool withHeader = true) const {
        std::string text;
        for (std::size_t i = 0; i < headers_.size() && withHeader; ++i) {
            text.append(i > 0 ? "\t" : "").append(headers_[i]);
        }
        for (std::size_t row = 0; row < rows_; ++row) {
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                text += i > 0 ? '\t' : '\n';
                if (row < columns_[i].size() && columns_[i][row]) {
                    appendJsonCell(text, *columns_[i][row]);
                }
            }
        }
        text += '\n';
        return text;
    }

private:
    const std::filesystem::path& file_;
    std::unordered_map<std::string, std::size_t> columnOf_;
    std::vector<std::string> headers_;
    std::vector<std::vector<std::optional<JsonNode>>> columns_;
    std::size_t rows_ = 0;
    std::size_t values_ = 0;
    bool hasAxisKeys_ = false;
};

/// Keys beside a table, or further out, that say what it is.
TableText::Stated statedBy(JsonNode object, TableText::Stated stated) {
    forEachMember(object, [&](const std::string& key, JsonNode value) {
        const std::string word = foldedWord(key);
        const std::string text = cellText(wordsIn(value));
        if (isOneOf(word, "name id label track track_id") && isPrimitive(value)) {
            stated.track = value.is_number() ? simdjson::to_string(value) : text;
        } else if (isOneOf(word, "fps framerate frame_rate rate rate_hz") && value.is_number()) {
            stated.fps = static_cast<double>(value);
        } else if (isOneOf(word, "unit units dataunit length_unit")) {
            stated.unit = text;
        } else if (isOneOf(word, "timeunit time_unit")) {
            stated.timeUnit = text;
        }
    });
    return stated;
}

/// Adds the members that are lists of `length`, also those one object further in.
void addColumns(JsonGrid& grid, const std::string& outer, JsonNode object, std::size_t length) {
    forEachMember(object, [&](const std::string& key, JsonNode member) {
        const bool isKeyedByRow = hasKey(member, "0") && hasKey(member, "1");
        if ((member.is_array() || (isKeyedByRow && !holdsList(member))) &&
            sizeOf(member) == length) {
            const std::string inner = joinedKey(outer, key);
            std::size_t row = 0;
            forEachValue(member, [&](JsonNode value) {
                grid.add(row++, isPrimitive(value) && outer.empty() ? key : inner, value);
            });
        } else if (member.is_object()) {
            addColumns(grid, joinedKey(outer, key), member, length);
        }
    });
}

/// The length of the clock's list, or else of y's; 0 if the object has neither.
std::size_t lengthOfColumns(JsonNode object) {
    for (const auto& [key, member] : simdjson::dom::object(object)) {
        if (sizeOf(member) == 0 || !isPrimitive(frontOf(member))) {
            continue;
        }
        const TableColumn column = columnNamed(std::string(key));
        if (column.role == TableColumn::Role::Frame || key == "y" ||
            (column.role == TableColumn::Role::Time && column.track.empty())) {
            return sizeOf(member);
        }
    }
    return 0;
}

/// The names that an object gives the columns of its rows, if it does.
using JsonHeaders = std::optional<std::vector<std::string>>;

JsonHeaders headersIn(JsonNode object) {
    JsonNode columns;
    if (object.at_key("columns").get(columns) != simdjson::SUCCESS || !columns.is_array()) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    forEachValue(columns, [&](JsonNode name) {
        names.push_back(name.is_string() ? wordsIn(name) : std::to_string(names.size()));
    });
    return names;
}

class JsonTableFinder {
public:
    explicit JsonTableFinder(const std::filesystem::path& file) : file_(file) {}

    /// `key` is the one that the node stands under, and `headers` are those given beside it.
    void search(JsonNode node, const std::string& key, TableText::Stated stated,
                const JsonHeaders& headers = {}) {
        if (node.is_object()) {
            searchObject(node, statedBy(node, std::move(stated)));
        } else if (!node.is_array() || sizeOf(node) == 0) {
            return;
        } else if (frontOf(node).is_array()) {
            addRows(node, key, stated, headers);
        } else if (!addRecords(node, stated)) {
            forEachValue(node, [&](JsonNode element) { search(element, key, stated); });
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

    void searchObject(JsonNode object, const TableText::Stated& stated) {
        if (const std::size_t length = lengthOfColumns(object); length > 0) {
            JsonGrid grid(file_);
            addColumns(grid, "", object, length);
            keep(grid.text(), stated);
            return;
        }
        const JsonHeaders headers = headersIn(object);
        // Kinovea lists single measurements beside its tracks.
        const bool isKinovea = hasKey(object, "timeseries");
        forEachMember(object, [&](const std::string& key, JsonNode member) {
            if (isKinovea && key != "timeseries") {
                return;
            }
            TableText::Stated inner = stated;
            inner.track = isOneOf(key, listKeys) ? stated.track : cellText(key);
            inTracks_ += key == "tracks" ? 1 : 0;
            search(member, key, inner, headers);
            inTracks_ -= key == "tracks" ? 1 : 0;
        });
    }

    bool addRecords(JsonNode records, const TableText::Stated& stated) {
        const JsonNode first = frontOf(records);
        if (!first.is_object() || holdsList(first) || lengthOfColumns(first) > 0) {
            return false;
        }
        JsonGrid grid(file_);
        std::size_t row = 0;
        forEachValue(records, [&](JsonNode record) {
            grid.add(row++, "", record);
            grid.noteKeysOf(record);
        });
        if (grid.looksLikeTable()) {
            keep(grid.text(), stated);
        }
        return true;
    }

    void addRows(JsonNode rows, const std::string& key, const TableText::Stated& stated,
                 const JsonHeaders& headers) {
        if (!key.empty() && !isOneOf(key, listKeys) && inTracks_ == 0) {
            return;
        }
        const bool arePoints = isOneOf(key, "positions position pos xy xyz");
        const auto headerOf = [&](std::size_t i) {
            if (headers && i < headers->size()) {
                return (*headers)[i];
            }
            return arePoints && i < 3 ? std::string(1, "xyz"[i]) : std::to_string(i);
        };
        JsonGrid grid(file_);
        std::size_t row = 0;
        forEachValue(rows, [&](JsonNode cells) {
            if (cells.is_array()) {
                std::size_t column = 0;
                forEachValue(cells,
                             [&](JsonNode cell) { grid.setCell(row, headerOf(column++), cell); });
            }
            ++row;
        });
        keep(grid.text(arePoints || headers), stated);
    }

    const std::filesystem::path& file_;
    int inTracks_ = 0;
};

}  // namespace

std::vector<TableText> readJsonTables(const std::filesystem::path& file) {
    JsonTableFinder finder(file);
    finder.search(JsonDocument(file).root(), "", {.format = "JSON", .hasRecords = true});
    if (finder.tables.empty()) {
        throw InputError(file,
                         tr("The JSON holds no list of samples with a time, or with x and y."));
    }
    return std::move(finder.tables);
}

}  // namespace tactus::io
