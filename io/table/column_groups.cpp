#include "io/table/column_groups.h"

#include <algorithm>
#include <map>

namespace tactus::io {
namespace {

using Role = TableColumn::Role;

bool lacksAxis(const ColumnGroup& group, std::size_t axis) {
    return group.values[axis] == noColumn;
}

/// A ball that is dropped, or a cart on a rail, is often recorded along one axis alone. A lone x
/// counts only if no other column could be its y.
bool isUsableLine(const ColumnGroup& group, const std::vector<TableColumn>& columns) {
    return lacksAxis(group, 2) &&
           (lacksAxis(group, 0) ||
            std::ranges::count(columns, Role::Value, &TableColumn::role) == 0);
}

void addCompanions(const std::vector<TableColumn>& columns, std::vector<ColumnGroup>& groups) {
    std::map<std::string, ColumnGroup*> byName;
    for (ColumnGroup& group : groups) {
        byName.emplace(group.name, &group);
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const auto found = byName.find(columns[i].track);
        const bool isShared = columns[i].track.empty() && groups.size() == 1;
        if (found == byName.end() && !isShared) {
            continue;
        }
        ColumnGroup& group = isShared ? groups.front() : *found->second;
        if (columns[i].role == Role::Visibility) {
            group.visibility = i;
        } else if (columns[i].role == Role::Confidence) {
            group.confidence = i;
        } else if (columns[i].role == Role::BoxSize) {
            group.boxSizes.resize(2, noColumn);
            group.boxSizes[columns[i].axis] = i;
        }
    }
}

/// The first column that passes, and the later ones with the same header: "time" and a
/// temperature "T" are not two clocks.
template <class Test>
std::vector<std::size_t> likeColumns(const TablePlan& plan, const Test& test) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        if (test(plan.columns[i], i) &&
            (found.empty() || plan.columns[i].title == plan.columns[found.front()].title)) {
            found.push_back(i);
        }
    }
    return found;
}

/// The clocks that serve groups without one of their own, the most trustworthy kind first.
std::vector<std::size_t> sharedClocks(const TablePlan& plan, bool prefersFrames) {
    const auto ofRole = [&](Role role) {
        return likeColumns(plan, [&](const TableColumn& column, std::size_t /*index*/) {
            return column.role == role && (role != Role::Time || column.track.empty());
        });
    };
    const auto named = likeColumns(plan, [&](const TableColumn& column, std::size_t index) {
        return column.role == Role::Time && plan.head.sample(index).isMonotone();
    });
    for (const auto& clocks : {ofRole(prefersFrames ? Role::Frame : Role::Time), ofRole(Role::Time),
                               named, ofRole(Role::Frame), ofRole(Role::Index)}) {
        if (!clocks.empty()) {
            return clocks;
        }
    }
    return {noColumn};
}

}  // namespace

std::vector<ColumnGroup> trackGroups(const std::vector<TableColumn>& columns) {
    std::vector<ColumnGroup> groups;
    std::map<std::string, std::size_t> latest;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const TableColumn& column = columns[i];
        if (column.role != Role::Coordinate) {
            continue;
        }
        if (!latest.contains(column.track) ||
            !lacksAxis(groups[latest[column.track]], column.axis)) {
            latest[column.track] = groups.size();
            groups.push_back({.name = column.track, .values = {noColumn, noColumn, noColumn}});
        }
        groups[latest[column.track]].values[column.axis] = i;
    }
    const auto isPlane = [](const ColumnGroup& group) {
        return !lacksAxis(group, 0) && !lacksAxis(group, 1);
    };
    const bool hasPlane = std::ranges::any_of(groups, isPlane);
    if (!hasPlane && groups.size() > 1) {
        return {};
    }
    std::erase_if(groups, [&](const ColumnGroup& group) {
        return hasPlane ? !isPlane(group) : !isUsableLine(group, columns);
    });
    for (ColumnGroup& group : groups) {
        group.values.resize(lacksAxis(group, 2) ? 2 : 3);
    }
    addCompanions(columns, groups);
    return groups;
}

std::vector<ColumnGroup> channelGroups(const TablePlan& plan) {
    const std::vector<std::size_t> clocks = sharedClocks(plan, false);
    std::vector<ColumnGroup> groups;
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        const TableColumn& column = plan.columns[i];
        const bool isNumber =
            column.role == Role::Value || column.role == Role::Coordinate ||
            column.role == Role::Visibility || column.role == Role::Confidence ||
            (column.role == Role::Time && !std::ranges::binary_search(clocks, i) &&
             plan.head.sample(i).kind == CellValue::Kind::Number);
        if (isNumber && !plan.head.sample(i).isText()) {
            groups.push_back({.name = column.title, .values = {i}});
        }
    }
    return groups;
}

void assignClocks(TablePlan& plan, bool prefersFrames) {
    std::map<std::string, std::size_t> ownClocks;
    for (std::size_t i = 0; i < plan.columns.size(); ++i) {
        if (plan.columns[i].role == Role::Time && !plan.columns[i].track.empty()) {
            ownClocks.emplace(plan.columns[i].track, i);
        }
    }
    const std::vector<std::size_t> shared = sharedClocks(plan, prefersFrames);
    for (std::size_t i = 0; i < plan.groups.size(); ++i) {
        ColumnGroup& group = plan.groups[i];
        const auto after = std::ranges::lower_bound(shared, std::ranges::min(group.values));
        if (ownClocks.contains(group.name)) {
            group.clock = ownClocks[group.name];
        } else if (shared.size() == plan.groups.size()) {
            group.clock = shared[i];
        } else {
            group.clock = after == shared.begin() ? shared.front() : *(after - 1);
        }
    }
}

}  // namespace tactus::io
