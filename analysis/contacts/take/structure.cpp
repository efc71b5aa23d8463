#include "analysis/contacts/take/structure.h"

#include <algorithm>

namespace tactus::contacts {
namespace {

double boneLength(const Capture& capture, int first, int second) {
    const std::vector<Track>& tracks = capture.points.tracks;
    return (positionAt(tracks[first], 0) - positionAt(tracks[second], 0)).norm();
}

bool mentions(const PointName& name, std::string_view word) {
    return name.part.find(word) != std::string::npos;
}

void findNumberedLimb(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names,
                      Side side, Limb limb, std::string_view word) {
    if (!mapping[limb.root].empty() && !mapping[limb.middle].empty() &&
        !mapping[limb.end].empty()) {
        return;
    }
    const auto belongs = [&](int bone) {
        return bone >= 0 && names[bone].side == side && mentions(names[bone], word);
    };
    double longest = 0;
    for (int end = 0; end < std::ssize(names); ++end) {
        const int middle = capture.parents[end];
        if (!belongs(end) || !belongs(middle) || !belongs(capture.parents[middle])) {
            continue;
        }
        const int root = capture.parents[middle];
        const double length = boneLength(capture, root, middle) + boneLength(capture, middle, end);
        if (length > longest) {
            longest = length;
            mapping[limb.root] = {root};
            mapping[limb.middle] = {middle};
            mapping[limb.end] = {end};
        }
    }
}

int meetingOf(const Mapping& mapping, const Capture& capture, Joint left, Joint right) {
    return mapping[left].empty() || mapping[right].empty()
               ? -1
               : commonAncestor(capture.parents, mapping[left].front(), mapping[right].front());
}

/// A rig may put its neck on its chest, or have no bone called head. Both move along the chain.
void separateNeck(Mapping& mapping, const Capture& capture) {
    if (mapping[Joint::Chest].empty() || mapping[Joint::Neck].empty()) {
        return;
    }
    const auto childOf = [&](int bone) {
        const auto child = std::ranges::find(capture.parents, bone);
        return child == capture.parents.end() ? bone : int(child - capture.parents.begin());
    };
    int& chest = mapping[Joint::Chest].front();
    int& neck = mapping[Joint::Neck].front();
    if (mapping[Joint::Head].empty() && childOf(neck) != neck) {
        mapping[Joint::Head] = {childOf(neck)};
    }
    if (boneLength(capture, chest, neck) > 0 || mapping[Joint::Head].empty()) {
        return;
    }
    const int underHead = capture.parents[mapping[Joint::Head].front()];
    if (underHead >= 0 && underHead != neck && hangsFrom(capture.parents, underHead, neck)) {
        neck = underHead;
    } else if (capture.parents[chest] >= 0) {
        chest = capture.parents[chest];
    }
}

void findToes(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names,
              Side side) {
    const PointGroup& foot = mapping[legOf(side).end];
    if (foot.empty()) {
        return;
    }
    auto& sole = mapping.soles[indexOf(side)];
    sole.clear();
    // One chain of toes is enough: the others rest on the same floor.
    int last = foot.front();
    for (int bone = last + 1; bone < std::ssize(names); ++bone) {
        if (mentions(names[bone], "heel") && capture.parents[bone] == foot.front()) {
            sole.push_back({SolePoint::Part::Heel, bone});
        } else if (capture.parents[bone] == last) {
            if (boneLength(capture, bone, last) > 0) {
                sole.push_back({SolePoint::Part::Toe, bone});
            }
            last = bone;
        }
    }
}

void findKnuckles(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names,
                  Side side) {
    const Limb arm = armOf(side);
    if (mapping[arm.end].empty() || mapping[arm.middle].empty()) {
        return;
    }
    constexpr double palmPerForearm = 0.35;
    const int hand = mapping[arm.end].front();
    const double palm = palmPerForearm * boneLength(capture, hand, mapping[arm.middle].front());
    PointGroup& tip = mapping.handTips[indexOf(side)];
    if (!tip.empty() && boneLength(capture, hand, tip.front()) > palm / 2) {
        return;
    }
    tip.clear();
    double leastError = palm;
    for (int bone = hand + 1; bone < std::ssize(names) && capture.parents[bone] >= hand; ++bone) {
        const double error = std::abs(boneLength(capture, hand, bone) - palm);
        if (error < leastError && !mentions(names[bone], "thumb")) {
            leastError = error;
            tip = {bone};
        }
    }
}

}  // namespace

bool hangsFrom(const std::vector<int>& parents, int bone, int ancestor) {
    while (bone > ancestor) {
        bone = parents[bone];
    }
    return bone == ancestor;
}

int commonAncestor(const std::vector<int>& parents, int first, int second) {
    while (first != second) {
        int& later = first > second ? first : second;
        later = parents[later];
    }
    return first;
}

void findNumberedLimbs(Mapping& mapping, const Capture& capture,
                       const std::vector<PointName>& names) {
    for (const Side side : sides) {
        findNumberedLimb(mapping, capture, names, side, armOf(side), "arm");
        findNumberedLimb(mapping, capture, names, side, legOf(side), "leg");
    }
}

void findTrunk(Mapping& mapping, const Capture& capture, const std::vector<PointName>& names) {
    const int hips = meetingOf(mapping, capture, Joint::LeftHip, Joint::RightHip);
    if (hips >= 0 &&
        (mapping[Joint::Hips].empty() || names[mapping[Joint::Hips][0]].part == "root")) {
        mapping[Joint::Hips] = {hips};
    }
    int chest = meetingOf(mapping, capture, Joint::LeftShoulder, Joint::RightShoulder);
    // A Biped's collar bones hang from its neck.
    if (chest >= 0 && mapping[Joint::Neck] == PointGroup{chest}) {
        chest = capture.parents[chest];
    }
    if (chest >= 0) {
        mapping[Joint::Chest] = {chest};
    }
    separateNeck(mapping, capture);
}

void findExtremities(Mapping& mapping, const Capture& capture,
                     const std::vector<PointName>& names) {
    for (const Side side : sides) {
        findToes(mapping, capture, names, side);
        findKnuckles(mapping, capture, names, side);
    }
}

}  // namespace tactus::contacts
