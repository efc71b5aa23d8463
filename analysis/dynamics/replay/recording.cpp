#include "analysis/dynamics/replay/recording.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/impacts/fit/detector.h"

namespace tactus::dynamics {
namespace {

/// Noise hardly ever takes a still ball this many standard deviations from where it was.
constexpr double movedSigmas = 7;
/// Of the motion's size. Rounding in the file and in the fit is about this large.
constexpr double lowestNoise = 1e-7;

std::vector<std::size_t> goodRows(const Track& track, const std::vector<std::size_t>& glitches) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < track.size(); ++row) {
        if (track.isSeen(row) && !std::ranges::binary_search(glitches, row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// A ball that is held before it drops does not follow gravity until then.
void dropMotionlessStart(const Track& track, double noise, std::vector<std::size_t>& rows) {
    constexpr std::ptrdiff_t shortestHold = 4;
    const Vector3 first = positionAt(track, rows.front());
    const auto moved = std::ranges::find_if(rows, [&](std::size_t row) {
        return (positionAt(track, row) - first).norm() > movedSigmas * noise;
    });
    if (moved == rows.end()) {
        throw InputError(tr("“%1” does not move, so there is nothing to replay.").arg(track.name));
    }
    if (moved - rows.begin() >= shortestHold) {
        rows.erase(rows.begin(), moved);
    }
}

/// A long rest says no more than a short one, and would leave few of the fitted samples for the
/// motion. Bounces too small to see are over well within the share that is kept.
void shortenFinalRest(const Track& track, double noise, std::vector<std::size_t>& rows) {
    constexpr double keptShare = 0.5;  // of the motion's samples
    const Vector3 last = positionAt(track, rows.back());
    // The last sample has its own noise, and a long rest has time for rare errors.
    const auto isAway = [&](std::size_t row) {
        return (positionAt(track, row) - last).norm() > 2 * movedSigmas * noise;
    };
    const auto moving =
        std::adjacent_find(rows.rbegin(), rows.rend(),
                           [&](std::size_t a, std::size_t b) { return isAway(a) && isAway(b); });
    const auto count = static_cast<std::size_t>((1 + keptShare) * (rows.rend() - moving));
    rows.resize(std::min(rows.size(), count + fewestReplaySamples));
}

/// One simulation cannot stay in step with more bounces than this, and needs no more.
void keepFirstBounces(const Track& track, std::vector<impacts::Kink>& kinks,
                      std::vector<std::size_t>& rows) {
    constexpr std::size_t mostBounces = 40;
    std::erase_if(kinks, [&](const impacts::Kink& kink) {
        return kink.t <= track.t[rows.front()] || kink.t >= track.t[rows.back()];
    });
    if (kinks.size() > mostBounces) {
        const double end = std::midpoint(kinks[mostBounces - 1].t, kinks[mostBounces].t);
        kinks.resize(mostBounces);
        std::erase_if(rows, [&](std::size_t row) { return track.t[row] > end; });
    }
}

double heightOf(const Recording& recording) {
    if (recording.contacts.empty()) {
        return 1;
    }
    const SeenContact strongest = std::ranges::max(
        recording.contacts, {},
        [](const SeenContact& contact) { return norm(contact.after - contact.before); });
    const auto level = [up = unit(strongest.after - strongest.before)](const Sample& sample) {
        return dot(sample.position, up);
    };
    const auto [lowest, highest] = std::ranges::minmax(recording.samples, {}, level);
    return level(highest) - level(lowest);
}

void requireSamples(const Track& track, const std::vector<std::size_t>& rows) {
    if (rows.size() < fewestReplaySamples) {
        throw InputError(tr("“%1” has only %2 usable samples of motion, and a replay needs %3.")
                             .arg(track.name)
                             .arg(rows.size())
                             .arg(fewestReplaySamples));
    }
}

FitFrame frameOf(const Track& track, const std::vector<std::size_t>& rows) {
    FitFrame frame{.start = track.t[rows.front()],
                   .duration = track.t[rows.back()] - track.t[rows.front()]};
    for (const std::size_t row : rows) {
        frame.origin += positionAt(track, row) / static_cast<double>(rows.size());
    }
    Eigen::Matrix3d scatter = Eigen::Matrix3d::Zero();
    Vector3 low = frame.origin;
    Vector3 high = frame.origin;
    for (const std::size_t row : rows) {
        const Vector3 position = positionAt(track, row);
        scatter += (position - frame.origin) * (position - frame.origin).transpose();
        low = low.cwiseMin(position);
        high = high.cwiseMax(position);
    }
    frame.length = (high - low).norm();
    if (track.dimensions() > 2) {
        Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> axes;
        axes.computeDirect(scatter);
        frame.first = axes.eigenvectors().col(2);
        frame.second = axes.eigenvectors().col(1);
    }
    return frame;
}

}  // namespace

Recording recordingOf(const impacts::RestoredTrack& restored, const Progress& progress) {
    const Track& track = restored.track;
    requireSamples(track, goodRows(track, {}));
    const impacts::FitScan scan = impacts::scanTrack(restored, progress.part(0, 0.8));
    const double noise = std::isnan(scan.noise) ? 0 : scan.noise;
    std::vector<std::size_t> rows = goodRows(track, scan.glitches);
    requireSamples(track, rows);
    // Twice, since a track that jumps once and then stands does not move either.
    dropMotionlessStart(track, noise, rows);
    requireSamples(track, rows);
    dropMotionlessStart(track, 0, rows);
    requireSamples(track, rows);
    shortenFinalRest(track, noise, rows);
    std::vector<impacts::Kink> kinks =
        impacts::acceptKinks(scan, impacts::defaultFitThreshold, progress.part(0.8, 1));
    keepFirstBounces(track, kinks, rows);
    requireSamples(track, rows);

    Recording recording{.frame = frameOf(track, rows), .glitches = scan.glitches};
    const FitFrame& frame = recording.frame;
    recording.noise = std::max(noise / frame.length, lowestNoise);
    double squares = 0;
    for (const std::size_t row : rows) {
        const Vector3 position = positionAt(track, row);
        const Vec2 flat = frame.fitPosition(position);
        recording.samples.push_back({row, frame.fitTime(track.t[row]), flat});
        squares += (position - frame.trackPosition(flat)).squaredNorm();
    }
    recording.outOfPlane = std::sqrt(squares / static_cast<double>(rows.size())) / frame.length;
    for (const impacts::Kink& kink : kinks) {
        recording.contacts.push_back({frame.fitTime(kink.t), frame.fitPosition(kink.position),
                                      frame.inPlane(kink.before.velocity) / frame.speed(),
                                      frame.inPlane(kink.after.velocity) / frame.speed(),
                                      kink.statistic});
    }
    recording.height = heightOf(recording);
    return recording;
}

}  // namespace tactus::dynamics
