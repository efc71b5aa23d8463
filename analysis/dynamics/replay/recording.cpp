#include "analysis/dynamics/replay/recording.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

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

Recording recordingOf(const Track& track, const Progress& progress) {
    requireSamples(track, goodRows(track, {}));
    const impacts::FitScan scan = impacts::scanTrack(track, progress.part(0, 0.8));
    const double noise = std::isnan(scan.noise) ? 0 : scan.noise;
    std::vector<std::size_t> rows = goodRows(track, scan.glitches);
    requireSamples(track, rows);
    // Twice, since a track that jumps once and then stands does not move either.
    dropMotionlessStart(track, noise, rows);
    requireSamples(track, rows);
    dropMotionlessStart(track, 0, rows);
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
    for (const impacts::Kink& kink :
         impacts::acceptKinks(scan, impacts::defaultFitThreshold, progress.part(0.8, 1))) {
        if (kink.t > frame.start) {
            recording.contacts.push_back({frame.fitTime(kink.t), frame.fitPosition(kink.position),
                                          frame.inPlane(kink.before.velocity) / frame.speed(),
                                          frame.inPlane(kink.after.velocity) / frame.speed(),
                                          kink.statistic});
        }
    }
    return recording;
}

}  // namespace tactus::dynamics
