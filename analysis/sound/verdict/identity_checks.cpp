// Whether the recordings hold the same sound, each through a microphone of its own.
#include <algorithm>

#include "analysis/sound/verdict/checks.h"

namespace tactus::sound {
namespace {

/// A shorter recording holds too little background to be compared, in seconds.
constexpr double shortestComparedSeconds = 1;
/// A pair is wrong when a triangle is open by this many seconds: a tenth of a cycle at 1 kHz.
constexpr double triangleLimit = 100e-6;
/// Bands are compared only on a sound whose waveform the recordings agree on this well.
constexpr double leastBandLikeness = 0.6;

bool sharesLastingSound(const Evidence& evidence, std::size_t recording) {
    return std::ranges::any_of(evidence.alignment.links, [&](const Link& link) {
        return link.tie.a == recording || link.tie.b == recording;
    });
}

/// The likeness of the sound in which a recording agrees best with the others.
double bestLikenessOf(const Timeline& timeline, std::size_t recording) {
    double best = missing;
    for (const SharedSound& sound : timeline.sounds) {
        best = std::fmax(best, sound.hearings[recording].likeness);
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
        if (hearing.likeness >= leastBandLikeness &&
            hearing.likenessAmongOthers >= sameSoundLikeness &&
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
        check.explanation = tr("There is no lasting sound that could repeat.");
        return check;
    }
    check.result = Check::Result::Passed;
    check.figure = 0;
    check.explanation = tr("No other offset matches nearly as well.");
    for (const Link* link : evidence.alignment.placingLinks()) {
        for (const Rival& rival : link->rivals) {
            if (rival.strength > check.figure && rival.strength >= check.limit) {
                check.result = Check::Result::Doubtful;
                check.explanation =
                    tr("The sound repeats: %1 and %2 match about as well when shifted by %3.")
                        .arg(evidence.names[link->tie.a])
                        .arg(evidence.names[link->tie.b])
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
    const auto lacksBackground = [](const Recording& recording) {
        return std::isnan(recording.snrDb) || recording.duration() < shortestComparedSeconds;
    };
    if (check.result == Check::Result::Passed &&
        (evidence.recordings.size() == 1 ||
         std::ranges::any_of(evidence.recordings, lacksBackground))) {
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
    for (std::size_t i = 0; i < evidence.names.size(); ++i) {
        const double likeness = bestLikenessOf(evidence.timeline, i);
        if (std::isnan(likeness) || likeness >= check.figure || sharesLastingSound(evidence, i)) {
            continue;
        }
        check.figure = likeness;
        check.result = likeness >= check.limit ? Check::Result::Passed : Check::Result::Doubtful;
        check.explanation =
            likeness >= check.limit
                ? tr("The impulses have the same waveform in every recording.")
                : tr("The impulses in %1 line up with the others, but their waveforms differ.")
                      .arg(evidence.names[i]);
    }
    for (const Stranger& stranger : evidence.timeline.strangers) {
        check.result = Check::Result::Failed;
        check.figure = stranger.likeness;
        check.explanation = tr("%1 holds another event: its impulses match the others by %2, while "
                               "those match each other by %3.")
                                .arg(evidence.names[stranger.recording])
                                .arg(Text::fixed(stranger.likeness, 2))
                                .arg(Text::fixed(stranger.likenessAmongOthers, 2));
        check.suspects.push_back(
            {stranger.recording, Suspect::Kind::OtherEvent, check.explanation});
    }
    return check;
}

Check checkBands(const Evidence& evidence) {
    Check check{
        .id = "bands",
        .title = tr("Bands agree"),
        .unit = "s",
        .explanation = tr("This needs an impulse that is clear in the bands of three recordings.")};
    const std::size_t bandCount = evidence.bands.empty() ? 0 : evidence.bands.front().size();
    for (std::size_t cell = 0; cell < evidence.names.size() * bandCount; ++cell) {
        const std::size_t i = cell / bandCount;
        const BandVotes votes = votesOn(evidence, i, cell % bandCount);
        if (votes.total == 0) {
            continue;
        }
        check.limit = votes.limit;
        if (2 * votes.displaced > votes.total) {
            check.result = Check::Result::Failed;
            check.figure = std::fmax(check.figure, votes.lateBy);
            check.explanation =
                tr("In %1 the band at %2 Hz arrives %3 after the rest of the sound.")
                    .arg(evidence.names[i])
                    .arg(evidence.bands.front()[cell % bandCount].centre)
                    .arg(durationText(votes.lateBy));
            check.suspects.push_back({i, Suspect::Kind::BandDisagreement, check.explanation});
        } else if (check.result != Check::Result::Failed) {
            check.result = Check::Result::Passed;
            check.figure = std::fmax(check.figure, votes.displaced > 0 ? missing : votes.lateBy);
            check.explanation = tr("Each band arrives with the rest of the sound.");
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
