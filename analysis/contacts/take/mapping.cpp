#include "analysis/contacts/take/mapping.h"

#include <algorithm>
#include <sstream>

#include "analysis/contacts/take/name_matcher.h"
#include "analysis/contacts/take/structure.h"
#include "analysis/core/error.h"

namespace tactus::contacts {
namespace {

std::string sided(Side side, const char* role) {
    return std::string(nameOf(side)) + role;
}

std::size_t framesSeen(const Track& track) {
    return std::ranges::count_if(track.axes.front(), [](double x) { return !std::isnan(x); });
}

/// "A+B" is two tracks, unless one is called so.
PointGroup tracksNamed(const std::string& choice, const std::vector<std::string>& names) {
    PointGroup group;
    std::istringstream parts(choice == "none" ? "" : choice);
    const char separator = std::ranges::count(names, choice) > 0 ? '\n' : '+';
    for (std::string name; std::getline(parts, name, separator);) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw UsageError(tr("--joint: the file has no joint or marker \"%1\".").arg(name));
        }
        group.push_back(static_cast<int>(found - names.begin()));
    }
    return group;
}

void assignJoints(Mapping& mapping, const TakeSettings& settings,
                  const std::vector<std::string>& names) {
    const std::vector<std::string> assignable = assignablePoints();
    for (const auto& [point, choice] : settings.joints) {
        if (std::ranges::count(assignable, point) == 0) {
            std::vector<Text> all(assignable.size());
            std::ranges::transform(assignable, all.begin(), Text::verbatim);
            throw UsageError(
                tr("--joint: \"%1\" is not one of %2.").arg(point).arg(Text::joined(all)));
        }
        if (const auto joint = jointNamed(point)) {
            mapping[*joint] = tracksNamed(choice, names);
        }
    }
}

void assignExtremities(Mapping& mapping, const TakeSettings& settings,
                       const std::vector<std::string>& names, Side side) {
    using enum SolePoint::Part;
    auto& sole = mapping.soles[indexOf(side)];
    for (const auto& [role, part] : {std::pair{"Heel", Heel}, {"Toe", Toe}}) {
        if (const auto choice = settings.joints.find(sided(side, role));
            choice != settings.joints.end()) {
            std::erase_if(sole, [part = part](const auto& point) { return point.part == part; });
            for (const int track : tracksNamed(choice->second, names)) {
                sole.push_back({part, track});
            }
        }
    }
    if (const auto choice = settings.joints.find(sided(side, "HandTip"));
        choice != settings.joints.end()) {
        mapping.handTips[indexOf(side)] = tracksNamed(choice->second, names);
    }
}

/// The ankle is a sole point too. Where there is none, the other points stand in for it.
void completeFoot(Mapping& mapping, const std::vector<std::size_t>& seen, Side side) {
    auto& sole = mapping.soles[indexOf(side)];
    PointGroup& foot = mapping[legOf(side).end];
    if (!foot.empty()) {
        std::erase_if(sole,
                      [&](const auto& point) { return std::ranges::count(foot, point.track); });
        for (const int track : foot) {
            sole.push_back({SolePoint::Part::Ankle, track});
        }
        return;
    }
    // The best seen of each part, so that the mean stays in the middle of the foot.
    std::map<SolePoint::Part, int> best;
    for (const auto& [part, track] : sole) {
        if (!best.contains(part) || seen[track] > seen[best[part]]) {
            best[part] = track;
        }
    }
    for (const auto& [part, track] : best) {
        foot.push_back(track);
    }
}

/// Pose estimators give no point for the pelvis or the neck, but those on either side of them.
void completeTrunk(Mapping& mapping, const TakeSettings& settings) {
    const auto between = [&](Joint joint, const std::vector<Joint>& around) {
        const bool known =
            std::ranges::none_of(around, [&](Joint j) { return mapping[j].empty(); });
        if (known && mapping[joint].empty() &&
            !settings.joints.contains(std::string(nameOf(joint)))) {
            for (const Joint other : around) {
                mapping[joint].insert(mapping[joint].end(), mapping[other].begin(),
                                      mapping[other].end());
            }
        }
    };
    between(Joint::Hips, {Joint::LeftHip, Joint::RightHip});
    between(Joint::Neck, {Joint::LeftShoulder, Joint::RightShoulder});
    between(Joint::Chest, {Joint::Neck, Joint::Neck, Joint::Hips});
}

std::vector<std::size_t> onlyOf(const std::string& subject, const std::vector<PointName>& names,
                                std::vector<std::size_t> seen) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        seen[index] = names[index].subject == subject ? seen[index] : 0;
    }
    return seen;
}

bool hasAnyFootPoint(const Mapping& mapping) {
    return mapping.hasFoot() || !mapping[Joint::LeftFoot].empty() ||
           !mapping[Joint::RightFoot].empty();
}

/// The prefixes under which there are feet, the wanted one first.
std::vector<std::string> subjectsOf(const std::vector<PointName>& names,
                                    const std::vector<std::size_t>& seen,
                                    const std::string& wanted) {
    constexpr std::size_t mostSubjects = 32;
    std::vector<std::string> subjects;
    for (const PointName& name : names) {
        if (subjects.size() < mostSubjects && std::ranges::count(subjects, name.subject) == 0) {
            subjects.push_back(name.subject);
        }
    }
    std::erase_if(subjects, [&](const std::string& subject) {
        return !hasAnyFootPoint(mapByName(names, onlyOf(subject, names, seen), false));
    });
    if (!wanted.empty()) {
        const auto found = std::ranges::find(subjects, wanted);
        if (found == subjects.end()) {
            throw UsageError(tr("--subject: the file has no body called \"%1\".").arg(wanted));
        }
        std::rotate(subjects.begin(), found, found + 1);
    }
    return subjects;
}

}  // namespace

Mapping mapPoints(const Capture& capture, const TakeSettings& settings) {
    std::vector<std::string> names;
    std::vector<std::size_t> seen;
    for (const Track& track : capture.points.tracks) {
        names.push_back(track.name);
        seen.push_back(framesSeen(track));
    }
    const std::vector<PointName> parsed = parseNames(names);
    std::vector<std::string> subjects = subjectsOf(parsed, seen, settings.subject);
    // Markers in an FBX file have a parent at most, where a limb has a chain of them.
    const bool hasHierarchy = std::ranges::any_of(
        capture.parents, [&](int parent) { return parent >= 0 && capture.parents[parent] >= 0; });

    Mapping mapping = mapByName(
        parsed, subjects.size() > 1 ? onlyOf(subjects.front(), parsed, seen) : seen, hasHierarchy);
    mapping.subjects = std::move(subjects);
    if (hasHierarchy) {
        findNumberedLimbs(mapping, capture, parsed);
        assignJoints(mapping, settings, names);
        findTrunk(mapping, capture, parsed);
    }
    assignJoints(mapping, settings, names);
    if (hasHierarchy) {
        findExtremities(mapping, capture, parsed);
    }
    for (const Side side : sides) {
        assignExtremities(mapping, settings, names, side);
        completeFoot(mapping, seen, side);
    }
    completeTrunk(mapping, settings);
    return mapping;
}

bool namesAFoot(const std::vector<std::string>& names) {
    return hasAnyFootPoint(
        mapByName(parseNames(names), std::vector<std::size_t>(names.size(), 1), false));
}

std::vector<std::string> assignablePoints() {
    std::vector<std::string> points(jointNames.begin(), jointNames.end());
    for (const Side side : sides) {
        for (const char* role : {"Heel", "Toe", "HandTip"}) {
            points.push_back(sided(side, role));
        }
    }
    return points;
}

}  // namespace tactus::contacts
