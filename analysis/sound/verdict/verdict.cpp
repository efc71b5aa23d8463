#include "analysis/sound/verdict/verdict.h"

#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {
namespace {

const Check* firstWith(const std::vector<Check>& checks, Check::Result result) {
    const auto found = std::ranges::find_if(
        checks, [&](const Check& check) { return check.bearsOnVerdict && check.result == result; });
    return found == checks.end() ? nullptr : &*found;
}

Text whyUnwatched(const Evidence& evidence, const std::vector<Verdict::Watch>& watches) {
    std::vector<Text> names;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        if (std::isnan(watches[i].smallestCut)) {
            names.push_back(Text::verbatim(evidence.names[i]));
        }
    }
    if (names.size() < watches.size()) {
        return tr("A cut in %1 could not have been seen.").arg(Text::joined(names));
    }
    return evidence.intervals.empty() || evidence.overlap
               ? tr("They share too little steady sound for a cut to show.")
               : tr("To check for cuts, give the distance between the first two sounds.");
}

std::vector<Text> uncheckedIn(const Verdict& verdict) {
    std::vector<Text> unchecked{tr("the picture"), tr("sound that only one file holds"),
                                tr("edits made alike in all files")};
    unchecked.push_back(std::isnan(verdict.smallestCut)
                            ? tr("cuts")
                            : tr("cuts shorter than %1").arg(durationText(verdict.smallestCut)));
    return unchecked;
}

}  // namespace

void Check::record(Result outcome, const Text& finding) {
    if (outcome > result || result == Result::NotMade) {
        result = outcome;
        explanation = finding;
    }
}

void Check::record(Result outcome, const Suspect& suspect) {
    record(outcome, suspect.evidence);
    (outcome == Result::Failed ? suspects : doubts).push_back(suspect);
}

Text withoutWitness(const Evidence& evidence, const Text& finding) {
    return (evidence.names.size() == 2 ? tr("%1 A third recording would tell which.")
                                       : tr("%1 No other recording shows which."))
        .arg(finding);
}

Text uncheckedText(const Verdict& verdict) {
    return tr("Not checked: %1.").arg(Text::joined(verdict.unchecked));
}

Text durationText(double seconds) {
    constexpr int digits = 3;
    const double size = std::abs(seconds);
    return size >= 1      ? tr("%1 s").arg(size, digits + 1)
           : size >= 1e-4 ? tr("%1 ms").arg(1e3 * size, digits)
                          : tr("%1 µs").arg(1e6 * size, digits - 1);
}

Verdict judge(const Evidence& evidence) {
    Verdict verdict{.watches = watchesOf(evidence)};
    for (const auto check :
         {checkSharedSound, checkSingleAlignment, checkIndependence, checkSameSound, checkSpeed,
          checkContinuity, checkReplacement, checkIntervals, checkBands, checkTriangles}) {
        const Check& made = verdict.checks.emplace_back(check(evidence));
        verdict.suspects.insert(verdict.suspects.end(), made.suspects.begin(), made.suspects.end());
        verdict.doubts.insert(verdict.doubts.end(), made.doubts.begin(), made.doubts.end());
    }
    const auto smallestCut = &Verdict::Watch::smallestCut;
    if (std::ranges::none_of(
            verdict.watches, [](double cut) { return std::isnan(cut); }, smallestCut)) {
        verdict.smallestCut = std::ranges::max(verdict.watches, {}, smallestCut).smallestCut;
    }
    verdict.unchecked = uncheckedIn(verdict);

    if (const Check* failed = firstWith(verdict.checks, Check::Result::Failed)) {
        verdict.status = Verdict::Status::Inconsistent;
        verdict.reason = failed->explanation;
    } else if (const Check* doubtful = firstWith(verdict.checks, Check::Result::Doubtful)) {
        verdict.reason = doubtful->explanation;
    } else if (std::isnan(verdict.smallestCut)) {
        verdict.reason = whyUnwatched(evidence, verdict.watches);
    } else {
        verdict.status = Verdict::Status::Consistent;
        verdict.reason = tr("No check found an edit. %1").arg(uncheckedText(verdict));
    }
    return verdict;
}

}  // namespace tactus::sound
