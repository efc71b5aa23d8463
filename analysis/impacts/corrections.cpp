#include "analysis/impacts/corrections.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include "analysis/core/error.h"

namespace tactus::impacts {
namespace {

constexpr std::array<std::string_view, 4> correctionVerbs{"add", "move", "reject", "note"};

std::string quotedIfNeeded(const std::string& text) {
    if (!text.empty() && text.find_first_of(" \t\n\v\f\r\"") == std::string::npos) {
        return text;
    }
    std::ostringstream out;
    out << std::quoted(text);
    return out.str();
}

/// A jump while it is being corrected.
struct Draft {
    Jump jump;
    bool holdTime = false;
    std::vector<std::size_t> corrections;
};

Draft* draftNear(std::vector<Draft>& drafts, double t, double reach) {
    const auto distance = [t](const Draft& draft) { return std::abs(draft.jump.kink.t - t); };
    const auto nearest = std::ranges::min_element(drafts, {}, distance);
    return nearest != drafts.end() && distance(*nearest) <= reach + nearest->jump.kink.duration
               ? &*nearest
               : nullptr;
}

/// The draft that the correction changed or made, or null.
Draft* applyOne(std::vector<Draft>& drafts, const Correction& correction, const TrackScan& scan) {
    const Range recorded{.from = scan.track.t.front(), .to = scan.track.t.back()};
    if (correction.kind == Correction::Kind::Add) {
        if (Draft* existing = draftNear(drafts, correction.t, scan.step)) {
            existing->jump.rejected = false;
            return existing;
        }
        return recorded.contains(correction.t)
                   ? &drafts.emplace_back(
                         Draft{.jump = {.kink = {.t = correction.t}, .manual = true}})
                   : nullptr;
    }
    Draft* draft = draftNear(drafts, correction.t, sameEventSteps * scan.step);
    if (draft == nullptr) {
        return nullptr;
    }
    if (correction.kind == Correction::Kind::Move) {
        draft->jump.kink.t = correction.movedTo;
        draft->jump.manual = true;
        draft->holdTime = true;
    } else if (correction.kind == Correction::Kind::Reject) {
        draft->jump.rejected = true;
    } else {
        draft->jump.note = correction.note;
    }
    return draft;
}

/// A jump made by hand that leaves too few samples on a side is dropped.
void measureAgain(std::vector<Draft>& drafts, const TrackScan& scan, const Progress& progress) {
    const auto isManual = [&](std::size_t i) { return i < drafts.size() && drafts[i].jump.manual; };
    std::ranges::stable_sort(drafts, {}, [](const Draft& draft) { return draft.jump.kink.t; });
    std::vector<KinkRequest> requests;
    requests.reserve(drafts.size());
    for (const Draft& draft : drafts) {
        requests.push_back({.t = draft.jump.kink.t,
                            .holdTime = draft.holdTime,
                            .duration = draft.jump.kink.duration});
    }
    const auto measured = scan.jumpsAt(requests, progress);
    std::vector<Draft> kept;
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        Draft draft = drafts[i];
        if (measured[i] && (isManual(i - 1) || isManual(i) || isManual(i + 1))) {
            draft.jump.kink = measured[i]->kink;
            draft.jump.drift = measured[i]->drift;
            if (!isManual(i)) {
                draft.jump.kink.statistic = drafts[i].jump.kink.statistic;
            }
        }
        if (measured[i] || !isManual(i)) {
            kept.push_back(std::move(draft));
        }
    }
    drafts = std::move(kept);
}

}  // namespace

Correction parseCorrection(const std::string& entry) {
    std::istringstream words(entry);
    words.imbue(std::locale::classic());
    std::string verb;
    Correction correction;
    words >> verb >> std::quoted(correction.track) >> correction.t;
    const auto* known = std::ranges::find(correctionVerbs, verb);
    correction.kind = static_cast<Correction::Kind>(known - correctionVerbs.begin());
    if (correction.kind == Correction::Kind::Move) {
        words >> correction.movedTo;
    } else if (correction.kind == Correction::Kind::Note) {
        words >> std::quoted(correction.note);
    }
    if (std::string rest; known == correctionVerbs.end() || words.fail() || words >> rest) {
        throw UsageError(tr("--correct takes “add TRACK T”, “move TRACK T NEW_T”, “reject TRACK T” "
                            "or “note TRACK T TEXT”, but got “%1”.")
                             .arg(entry));
    }
    return correction;
}

std::string toString(const Correction& correction) {
    std::string entry =
        fmt::format("{} {} {:.6f}", correctionVerbs[static_cast<std::size_t>(correction.kind)],
                    quotedIfNeeded(correction.track), correction.t);
    if (correction.kind == Correction::Kind::Move) {
        entry += fmt::format(" {:.6f}", correction.movedTo);
    } else if (correction.kind == Correction::Kind::Note) {
        entry += " " + quotedIfNeeded(correction.note);
    }
    return entry;
}

std::vector<std::size_t> applyCorrections(std::vector<Jump>& jumps, const TrackScan& scan,
                                          std::span<const Correction> corrections,
                                          const Progress& progress) {
    if (scan.condition != TrackScan::Condition::Usable ||
        std::ranges::count(corrections, scan.track.name, &Correction::track) == 0) {
        return {};
    }
    std::vector<Draft> drafts;
    drafts.reserve(jumps.size());
    for (Jump& jump : jumps) {
        drafts.push_back({.jump = std::move(jump)});
    }
    for (std::size_t i = 0; i < corrections.size(); ++i) {
        if (corrections[i].track != scan.track.name) {
            continue;
        }
        if (Draft* draft = applyOne(drafts, corrections[i], scan)) {
            draft->corrections.push_back(i);
        }
    }
    if (std::ranges::any_of(drafts, [](const Draft& draft) { return draft.jump.manual; })) {
        measureAgain(drafts, scan, progress);
    }
    jumps.clear();
    std::vector<std::size_t> used;
    for (Draft& draft : drafts) {
        jumps.push_back(std::move(draft.jump));
        used.insert(used.end(), draft.corrections.begin(), draft.corrections.end());
    }
    return used;
}

}  // namespace tactus::impacts
