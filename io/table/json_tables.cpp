#include "io/table/json_tables.h"

#include <fmt/compile.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <unordered_map>
#include <utility>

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
        while (columns_[column].size() <= row) {
            columns_[column].emplace_back();
        }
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

    [[nodiscard]] std::string text(const Progress& progress, bool withHeader = true) const {
        std::string text;
        for (std::size_t i = 0; i < headers_.size() && withHeader; ++i) {
            text.append(i > 0 ? "\t" : "").append(headers_[i]);
        }
        constexpr std::size_t blockCells = 1U << 15U;  // a few milliseconds of work
        const std::size_t blockRows = 1 + (blockCells / (1 + columns_.size()));
        std::vector<std::string> blocks((rows_ + blockRows - 1) / blockRows);
        parallelFor(blocks.size(), progress, [&](std::size_t block) {
            blocks[block] = linesOf(block * blockRows, std::min(rows_, (block + 1) * blockRows));
        });
        text.reserve(std::transform_reduce(blocks.begin(), blocks.end(), text.size() + 1,
                                           std::plus{}, std::ranges::size));
        for (std::string& block : blocks) {
            text += std::exchange(block, {});
        }
        text += '\n';
        return text;
    }

private:
    /// Each with the line break before it.
    [[nodiscard]] std::string linesOf(std::size_t first, std::size_t end) const {
        std::string lines;
        for (std::size_t row = first; row < end; ++row) {
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                lines += i > 0 ? '\t' : '\n';
                if (row < columns_[i].size() && columns_[i][row]) {
                    appendJsonCell(lines, *columns_[i][row]);
                }
            }
        }
        return lines;
    }

    const std::filesystem::path& file_;
    std::unordered_map<std::string, std::size_t> columnOf_;
    std::vector<std::string> headers_;
    std::vector<std::deque<std::optional<JsonNode>>> columns_;  ///< which grow without a copy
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
    JsonTableFinder(const std::filesystem::path& file, const Progress& progress)
        : file_(file), progress_(progress.part(0, 0)) {}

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
            keep(grid.text(progress_), stated);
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
            progress_.check();
            grid.add(row++, "", record);
            grid.noteKeysOf(record);
        });
        if (grid.looksLikeTable()) {
            keep(grid.text(progress_), stated);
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
        keep(grid.text(progress_, arePoints || headers), stated);
    }

    const std::filesystem::path& file_;
    Progress progress_;
    int inTracks_ = 0;
};

}  // namespace

std::vector<TableText> readJsonTables(const std::filesystem::path& file, const Progress& progress) {
    JsonTableFinder finder(file, progress);
    finder.search(JsonDocument(file).root(), "", {.format = "JSON", .hasRecords = true});
    if (finder.tables.empty()) {
        throw InputError(file,
                         tr("The JSON holds no list of samples with a time, or with x and y."));
    }
    return std::move(finder.tables);
}

}  // namespace tactus::io
