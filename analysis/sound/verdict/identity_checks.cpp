// Whether the recordings hold the same sound, each through a microphone of its own.
#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {
namespace {

/// A pair is wrong when a triangle is open by this many seconds: a tenth of a cycle at 1 kHz.
constexpr double triangleLimit = 100e-6;
/// The others must agree this well before one recording is said to differ from them.
constexpr double agreeingLikeness = 0.93;

/// How a recording heard the sound in which it agrees best with the others.
Hearing bestHearingOf(const Timeline& timeline, std::size_t recording) {
    Hearing best;
    for (const SharedSound& sound : timeline.sounds) {
        const Hearing& hearing = sound.hearings[recording];
        best = hearing.likeness > best.likeness || std::isnan(best.likeness) ? hearing : best;
    }
    return best;
}

/// How one band of one recording behaves over all sounds. Each sound votes by its clarity.
struct BandVotes {
    double displaced = 0;
    double total = 0;
    double lateBy = missing;
    double limit = missing;
};

BandVotes votesOn(const Evidence& evidence, std::size_t recording, std::size_t band) {
    BandVotes votes;
    for (std::size_t k = 0; k < evidence.bands.size(); ++k) {
        const BandMeasurement& measured = evidence.bands[k][band];
        const Hearing& hearing = evidence.timeline.sounds[k].hearings[recording];
        if (hearing.likenessAmongOthers >= agreeingLikeness &&
            !std::isnan(measured.arrivals[recording].lateBy)) {
            votes.total += hearing.snrDb;
            votes.limit = measured.lateLimit;
            if (measured.isDisplaced(recording)) {
                votes.displaced += hearing.snrDb;
            }
            if (measured.isDisplaced(recording) ||
                measured.arrivals[recording].lateBy <= votes.limit) {
                votes.lateBy = std::fmax(votes.lateBy, measured.arrivals[recording].lateBy);
            }
        }
    }
    return votes;
}

}  // namespace

Check checkSharedSound(const Evidence& evidence) {
    const auto groups = groupsOf(evidence.timeline.clocks);
    const std::size_t count = evidence.names.size();
    Check check{.id = "shared-sound",
                .title = tr("Shared sound"),
                .result = Check::Result::Doubtful,
                .figure = static_cast<double>(groups.front().size()),
                .limit = static_cast<double>(count)};
    if (count == 1) {
        check.explanation =
            tr("One recording alone cannot be compared; open two or more together.");
    } else if (groups.size() == 1) {
        check.result = Check::Result::Passed;
        check.explanation = tr("All %1 recordings are linked by sound that they share.").arg(count);
    } else if (groups.size() == count) {
        check.explanation = tr("The recordings share no sound.");
    } else {
        std::vector<Text> apart;
        for (std::size_t i = 0; i < count; ++i) {
            if (!std::ranges::binary_search(groups.front(), i)) {
                apart.push_back(Text::verbatim(evidence.names[i]));
            }
        }
        check.explanation =
            tr("No sound links %1 to the other recordings.").arg(Text::joined(apart));
    }
    return check;
}

Check checkSingleAlignment(const Evidence& evidence) {
    Check check{
        .id = "single-alignment", .title = tr("One alignment"), .limit = ambiguousRivalStrength};
    if (evidence.alignment.links.empty()) {
        check.explanation = tr("No recording is placed against another.");
        return check;
    }
    check.result = Check::Result::Passed;
    check.figure = 0;
    check.explanation = tr("No other offset matches nearly as well.");
    for (std::size_t i = 0; i < evidence.names.size(); ++i) {
        for (const Rival& rival : evidence.alignment.rivals[i]) {
            if (rival.strength > check.figure && rival.strength >= check.limit) {
                check.result = Check::Result::Doubtful;
                check.explanation = tr("%1 matches about as well when it is shifted by %2.")
                                        .arg(evidence.names[i])
                                        .arg(durationText(rival.shift));
            }
            check.figure = std::max(check.figure, rival.strength);
        }
    }
    return check;
}

Check checkIndependence(const Evidence& evidence) {
    Check check{.id = "independence",
                .title = tr("Own microphone"),
                .result = Check::Result::Passed,
                .explanation = tr("No two recordings have the same background noise.")};
    for (const NoiseLikeness& likeness : evidence.alignment.backgrounds) {
        if (!(check.figure - check.limit > likeness.coherence - likeness.limit)) {
            check.figure = likeness.coherence;
            check.limit = likeness.limit;
        }
        if (!likeness.isCopy()) {
            continue;
        }
        const auto [a, b] = likeness.pair;
        const Text finding =
            tr("%1 and %2 have the same background noise, so one is a copy of the other.")
                .arg(evidence.names[a])
                .arg(evidence.names[b]);
        if (check.result != Check::Result::Failed) {
            check.result = Check::Result::Failed;
            check.explanation = finding;
        }
        for (const std::size_t i : {a, b}) {
            if (std::ranges::count(check.suspects, i, &Suspect::recording) == 0) {
                check.suspects.push_back({i, Suspect::Kind::Copy, finding});
            }
        }
    }
    if (evidence.alignment.backgrounds.empty()) {
        check.result = Check::Result::NotMade;
        check.explanation = tr("There is too little background noise to compare.");
    }
    return check;
}

Check checkSameSound(const Evidence& evidence) {
    Check check{.id = "same-sound",
                .title = tr("Same impulses"),
                .limit = sameSoundLikeness,
                .explanation = tr("No recording is placed by its impulses alone.")};
    const Clocks& clocks = evidence.timeline.clocks;
    for (std::size_t i = 0; i < evidence.names.size(); ++i) {
        if (evidence.alignment.isProven(i) ||
            std::ranges::count(clocks, clocks[i].root, &Clock::root) == 1) {
            continue;
        }
        const Hearing best = bestHearingOf(evidence.timeline, i);
        check.figure = std::fmin(check.figure, best.likeness);
        // Two plain knocks can be fairly alike by chance, but not as alike as the others are.
        const double limit =
            std::fmax(sameSoundLikeness, agreeingLikeness * best.likenessAmongOthers);
        if (best.likeness < limit) {
            check.limit = std::max(check.limit, limit);
        }
        if (best.likeness >= limit) {
            check.record(Check::Result::Passed,
                         tr("The impulses have the same waveform in every recording."));
        } else if (std::ranges::any_of(evidence.timeline.sounds, [&](const SharedSound& sound) {
                       return sound.hearings[i].likenessAmongOthers >= agreeingLikeness;
                   })) {
            check.record(Check::Result::Doubtful, {i, Suspect::Kind::OtherEvent,
                                                   tr("The impulses in %1 have another waveform "
                                                      "than the rest share. It holds another "
                                                      "event, or heard this one from another side.")
                                                       .arg(evidence.names[i])});
        } else {
            check.record(Check::Result::Doubtful,
                         tr("A few sounds begin together, but their waveforms differ, as is usual "
                            "far apart. "
                            "Another event with the same rhythm would fit too."));
        }
    }
    return check;
}

Check checkBands(const Evidence& evidence) {
    Check check{
        .id = "bands",
        .title = tr("Bands agree"),
        .unit = "s",
        .explanation = tr("This needs an impulse that is clear in the bands of three recordings.")};
    const std::size_t centres = evidence.bands.empty() ? 0 : evidence.bands.front().size();
    for (std::size_t cell = 0; cell < evidence.names.size() * centres; ++cell) {
        const std::size_t i = cell / centres;
        const BandVotes votes = votesOn(evidence, i, cell % centres);
        if (votes.total == 0) {
            continue;
        }
        check.limit = votes.limit;
        if (2 * votes.displaced > votes.total) {
            check.figure = std::fmax(check.figure, votes.lateBy);
            check.record(Check::Result::Doubtful,
                         {i, Suspect::Kind::BandDisagreement,
                          tr("In %1 the band at %2 Hz arrives %3 after the rest of the sound. An "
                             "echo can do that too.")
                              .arg(evidence.names[i])
                              .arg(evidence.bands.front()[cell % centres].centre)
                              .arg(durationText(votes.lateBy))});
        } else {
            check.figure = std::fmax(check.figure, votes.displaced > 0 ? missing : votes.lateBy);
            check.record(Check::Result::Passed,
                         tr("Each band arrives with the rest of the sound."));
        }
    }
    return check;
}

Check checkTriangles(const Evidence& evidence) {
    Check check{.id = "triangles",
                .title = tr("Triangles close"),
                .limit = triangleLimit,
                .unit = "s",
                .bearsOnVerdict = false};
    const auto consider = [&](const Delays& delays) {
        for (const Triangle& triangle : trianglesOf(delays)) {
            check.figure = std::fmax(check.figure, std::abs(triangle.residual));
        }
    };
    if (evidence.overlap) {
        consider(evidence.overlap->delays);
    }
    for (const SharedSound& sound : evidence.timeline.sounds) {
        consider(sound.delays);
    }
    if (std::isnan(check.figure)) {
        check.explanation = tr("This needs a sound that three recordings share.");
    } else if (check.figure <= check.limit) {
        check.result = Check::Result::Passed;
        check.explanation = tr("The pairs agree with each other. This says nothing about edits.");
    } else {
        check.result = Check::Result::Doubtful;
        check.explanation =
            tr("Some pairs were measured on an echo or on noise. This says nothing about edits.");
    }
    return check;
}

}  // namespace tactus::sound
