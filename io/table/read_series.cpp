#include "io/table/read_series.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "io/table/cells.h"
#include "io/table/clean_columns.h"
#include "io/table/limits.h"
#include "io/table/row_order.h"

namespace tactus::io {
namespace {

/// Each block becomes a label, named by the heading above it.
void labelBlocks(const TablePlan& plan, const TableText& text, TableBody& body) {
    const std::string start = text.part(0, plan.head.dataOffset);
    std::string_view rest = start;
    std::string heading;
    // The first two lines are the title and the header.
    for (std::size_t line = 0; !rest.empty(); ++line) {
        const std::string_view each = takeLine(rest);
        const std::string name = line < 2 && commentMarkOf(each) > 0 ? "" : nameInHeading(each);
        heading = name.empty() ? heading : name;
    }
    body.labelNames = {heading};
    body.labels.clear();
    for (const TableBody::Pause& pause : body.pauses) {
        body.labels.resize(pause.row, static_cast<std::uint32_t>(body.labelNames.size() - 1));
        body.labelNames.push_back(pause.heading);
    }
    body.labels.resize(body.rows, static_cast<std::uint32_t>(body.labelNames.size() - 1));
}

std::vector<RowNumbers> rowsByLabel(const TableBody& body) {
    std::vector<RowNumbers> rows(std::max<std::size_t>(body.labelNames.size(), 1));
    for (std::uint32_t row = 0; row < body.rows; ++row) {
        rows[body.labels.empty() ? 0 : body.labels[row]].push_back(row);
    }
    return rows;
}

std::vector<double> countedRows(const TableBody& body, ColumnScale scale) {
    std::vector<double> clock(body.rows);
    std::vector<double> counts(std::max<std::size_t>(body.labelNames.size(), 1));
    for (std::size_t row = 0; row < body.rows; ++row) {
        clock[row] = scale(counts[body.labels.empty() ? 0 : body.labels[row]]++);
    }
    return clock;
}

bool risesStrictly(const Series& clock) {
    const auto fails = [](double earlier, double later) { return !(earlier < later); };
    return !clock.empty() && !std::isnan(clock.front()) &&
           std::ranges::adjacent_find(clock, fails) == clock.end();
}

Series pickedRows(const Series& column, const RowNumbers& rows) {
    if (!rows.empty() && rows.back() + 1 == rows.front() + rows.size() &&
        std::ranges::is_sorted(rows)) {
        return column.slice(rows.front(), rows.size());
    }
    std::vector<double> picked(rows.size());
    std::ranges::transform(rows, picked.begin(), [&](std::uint32_t row) { return column[row]; });
    return picked;
}

/// Cuts the columns of a table into tracks.
class SeriesCutter {
public:
    SeriesCutter(const TablePlan& plan, const TableText& text, TableBody body)
        : plan_(plan), body_(std::move(body)), sorter_(body_, text, plan.format->listsDetections) {
        for (std::vector<double>& column : body_.columns) {
            columns_.emplace_back(std::move(column));
        }
    }

    TableSeries cut(const Progress& progress) {
        std::map<std::size_t, std::vector<std::size_t>> groupsByClock;
        for (std::size_t i = 0; i < plan_.groups.size(); ++i) {
            groupsByClock[plan_.groups[i].clock].push_back(i);
        }
        for (const auto& [column, groups] : groupsByClock) {
            const Series clock =
                column == noColumn ? countedRows(body_, plan_.rowScale) : columns_[column];
            if (body_.labels.empty() && risesStrictly(clock)) {
                addTracks(groups, "", clock, [](const Series& whole) { return whole; });
            } else {
                addSortedTracks(groups, clock, progress);
            }
        }
        result_.set.source = plan_.source;
        for (const auto& more : {body_.warnings, sorter_.warnings()}) {
            std::ranges::copy(more, std::back_inserter(result_.set.source.warnings));
        }
        return std::move(result_);
    }

private:
    /// Of a channel's label and header, only the one that tells it from the others is its name.
    [[nodiscard]] std::string nameOf(const ColumnGroup& group, const std::string& label) const {
        const bool isChannel = group.values.size() == 1;
        if (label.empty() || (isChannel && body_.labelNames.size() == 1)) {
            return group.name;
        }
        return group.name.empty() || (isChannel && plan_.groups.size() == 1)
                   ? label
                   : label + '/' + group.name;
    }

    template <class Pick>
    void addTracks(const std::vector<std::size_t>& groups, const std::string& label,
                   const Series& t, const Pick& pick) {
        for (const std::size_t index : groups) {
            const ColumnGroup& group = plan_.groups[index];
            Track track{.name = nameOf(group, label), .t = t};
            for (const std::size_t column : group.values) {
                track.axes.push_back(column == noColumn ? std::vector<double>(t.size())
                                                        : pick(columns_[column]));
            }
            result_.set.tracks.push_back(std::move(track));
            result_.groups.push_back(index);
        }
    }

    void addSortedTracks(const std::vector<std::size_t>& groups, const Series& clock,
                         const Progress& progress) {
        std::vector<std::span<const double>> values;
        for (const std::size_t group : groups) {
            for (const std::size_t column : plan_.groups[group].values) {
                if (column != noColumn) {
                    values.emplace_back(columns_[column]);
                }
            }
        }
        std::vector<RowNumbers> rows = rowsByLabel(body_);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            progress.check();
            const std::string label = body_.labelNames.empty() ? "" : body_.labelNames[i];
            if (plan_.format->unlabelledIsNoise && readCell(label).kind == CellValue::Kind::Gap) {
                warnOfUnlabelled(rows[i].size());
                continue;
            }
            const RowNumbers order = sorter_.sorted(std::move(rows[i]), clock, values);
            if (!order.empty()) {
                addTracks(groups, label, pickedRows(clock, order),
                          [&](const Series& column) { return pickedRows(column, order); });
            }
        }
    }

    void warnOfUnlabelled(std::size_t rows) {
        body_.warnings.push_back(counted(rows, tr("%1 row that belongs to no track was dropped."),
                                         tr("%1 rows that belong to no track were dropped.")));
    }

    const TablePlan& plan_;
    TableBody body_;
    RowSorter sorter_;
    std::vector<Series> columns_;
    TableSeries result_;
};

TableSeries readWithLabels(const TablePlan& plan, const TableText& text,
                           const std::vector<std::size_t>& labels, const Progress& progress) {
    TableBody body = readBody(plan, text, labels, progress);
    if (plan.format->inBlocks) {
        labelBlocks(plan, text, body);
    }
    if (body.labelNames.size() * plan.groups.size() > mostTracks) {
        throw InputError(text.file(), tr("There are more than %1 tracks.").arg(mostTracks));
    }
    cleanColumns(plan, body);
    return SeriesCutter(plan, text, std::move(body)).cut(progress);
}

std::vector<std::size_t> labelColumnsOf(const TablePlan& plan, bool withDoubtful) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        const TableColumn::Role role = plan.columns[i].role;
        if (role == TableColumn::Role::Track ||
            (withDoubtful && role == TableColumn::Role::Label)) {
            columns.push_back(i);
        }
    }
    return columns;
}

}  // namespace

// A column called "id" or "label" may number the rows or mark events. It is taken to name tracks
// only if the rows clash without it, and if it gives some track more than one row.
TableSeries readSeries(const TablePlan& plan, const TableText& text, const Progress& progress) {
    const std::vector<std::size_t> sure = labelColumnsOf(plan, false);
    const std::vector<std::size_t> all = labelColumnsOf(plan, true);
    try {
        return readWithLabels(plan, text, plan.format->listsDetections ? all : sure, progress);
    } catch (const AmbiguousInput&) {
        if (all == sure) {
            throw;
        }
        TableSeries series = readWithLabels(plan, text, all, progress);
        if (std::ranges::none_of(series.set.tracks,
                                 [](const Track& track) { return track.size() > 1; })) {
            throw;
        }
        return series;
    }
}

}  // namespace tactus::io
