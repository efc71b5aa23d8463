#include "analysis/contacts/take/name_matcher.h"

#include <algorithm>

namespace tactus::contacts {
namespace {

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from < text.size();) {
        parts.push_back(text.substr(from, text.find(separator, from) - from));
        from += parts.back().size() + 1;
    }
    return parts;
}

bool fitsPattern(std::string_view part, std::string_view pattern) {
    if (pattern.ends_with('*')) {
        return part.starts_with(pattern.substr(0, pattern.size() - 1));
    }
    return pattern.starts_with('*') ? part.ends_with(pattern.substr(1)) : part == pattern;
}

class NameMatcher {
public:
    NameMatcher(const std::vector<PointName>& names, const std::vector<std::size_t>& seen)
        : names_(names), seen_(seen), taken_(names.size()) {}

    /// With no side, names without one count, and those of both sides if `eitherSide`.
    [[nodiscard]] PointGroup matching(std::string_view choice, std::optional<Side> side,
                                      bool eitherSide) const {
        const std::vector<std::string_view> patterns = splitAt(choice, '+');
        const auto fits = [&](std::optional<std::string_view> part) {
            return part && std::ranges::any_of(patterns, [&](std::string_view pattern) {
                       return fitsPattern(*part, pattern);
                   });
        };
        PointGroup group;
        for (int index = 0; index < std::ssize(names_); ++index) {
            const PointName& name = names_[index];
            const bool central =
                (!name.side && fits(name.part)) ||
                (eitherSide && (fits(name.partOn(Side::Left)) || fits(name.partOn(Side::Right))));
            if (seen_[index] > 0 && !taken_[index] && (side ? fits(name.partOn(*side)) : central)) {
                group.push_back(index);
            }
        }
        return group;
    }

    PointGroup best(std::string_view role, std::optional<Side> side, bool markers) {
        const KnownNames& known = knownNames(role);
        for (const auto choice : splitAt(markers ? known.inMarkerSets : known.inSkeletons, ' ')) {
            PointGroup group = matching(choice, side, markers || choice == "ear");
            if (!group.empty()) {
                return group;
            }
        }
        return {};
    }

    /// A joint of a skeleton is one point, and serves once. Markers are averaged and shared,
    /// less those that are mostly hidden.
    PointGroup joint(std::string_view role, std::optional<Side> side, bool markers) {
        PointGroup group = best(role, side, markers);
        if (group.empty()) {
            return group;
        }
        if (markers) {
            constexpr double oftenSeen = 0.5;
            const std::size_t most =
                seen_[std::ranges::max(group, {}, [&](int index) { return seen_[index]; })];
            std::erase_if(group, [&](int index) { return seen_[index] < oftenSeen * most; });
        } else if (role != "head") {
            group.resize(1);
            taken_[group.front()] = true;
        }
        return group;
    }

private:
    const std::vector<PointName>& names_;
    const std::vector<std::size_t>& seen_;
    std::vector<bool> taken_;
};

void mapSide(Mapping& mapping, NameMatcher& matcher, Side side) {
    const Limb arm = armOf(side);
    const Limb leg = legOf(side);
    const bool markers = mapping.fromMarkers;
    // The knee goes before the hip: "leg" is the shin unless something else is.
    for (const Joint joint : {arm.root, arm.middle, arm.end, leg.middle, leg.root, leg.end}) {
        mapping[joint] = matcher.joint(nameOf(joint).substr(nameOf(side).size()), side, markers);
    }
    PointGroup& tip = mapping.handTips[indexOf(side)];
    tip = matcher.joint("HandTip", side, markers);
    if (tip == mapping[arm.end]) {
        tip.clear();
    }
    using enum SolePoint::Part;
    for (const auto& [role, part] : {std::pair{"Heel", Heel}, {"Toe", Toe}, {"Midfoot", Midfoot}}) {
        for (const int track : matcher.best(role, side, markers)) {
            mapping.soles[indexOf(side)].push_back({part, track});
        }
    }
}

}  // namespace

Mapping mapByName(const std::vector<PointName>& names, const std::vector<std::size_t>& seen,
                  bool hasHierarchy) {
    NameMatcher matcher(names, seen);
    Mapping mapping{.fromMarkers =
                        !hasHierarchy && !matcher.matching(markerOnlyNames(), {}, true).empty()};
    for (const Side side : sides) {
        mapSide(mapping, matcher, side);
    }
    for (const Joint joint : {Joint::Hips, Joint::Chest, Joint::Neck, Joint::Head}) {
        mapping[joint] = matcher.joint(nameOf(joint), std::nullopt, mapping.fromMarkers);
    }
    return mapping;
}

}  // namespace tactus::contacts
