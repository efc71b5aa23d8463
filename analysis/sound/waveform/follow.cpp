#include "analysis/sound/waveform/follow.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/core/correlation.h"
#include "analysis/sound/rhythm/onset_lag.h"
#include "analysis/sound/spread.h"
#include "analysis/sound/waveform/precedence.h"

namespace tactus::sound {
namespace {

/// A pace that is further off blurs the windows, so they are measured again.
constexpr double tolerablePaceError = 15e-6;
/// Chance passes this many standard deviations once in 10¹¹ tries, and a search makes about 10⁶.
constexpr double sharedSignificance = 6.7;
/// Of the two together, for a search by waveform.
constexpr double longestSearchedSeconds = 60;
/// There, a second peak of this share of the first is a loop, as of hiss or ticks.
constexpr float loopShare = 0.7F;
/// A window with less salience, or less of the usual weight, holds only the recorders' own noise.
constexpr double pauseSalience = 0.2;
constexpr double pauseWeightShare = 0.1;

/// The windows in a row with the most evidence, on one line.
std::vector<DelayPoint> clearestOf(Run run, const Course& course, const Recording& a,
                                   const Recording& b) {
    // The ends of two files would match each other.
    const auto isInside = [&](const MatchedWindow& window) {
        const double margin = (windowSeconds / 2) + echoSeconds;
        return Range{margin, a.duration() - margin}.contains(window.time) &&
               Range{margin, b.duration() - margin}.contains(window.time + window.lag);
    };
    if (std::ranges::count_if(run.windows, isInside) > 1) {
        std::erase_if(run.windows, std::not_fn(isInside));
    }
    const std::size_t count = std::min(stackedWindows, run.windows.size());
    std::size_t best = 0;
    double gain = 0;
    for (std::size_t first = 1; first + count <= run.windows.size(); ++first) {
        gain += run.windows[first + count - 1].evidence - run.windows[first - 1].evidence;
        best = gain > 0 ? first : best;
        gain = std::min(gain, 0.0);
    }
    const std::span windows = std::span(run.windows).subspan(best, count);
    std::vector<DelayPoint> points;
    for (const MatchedWindow& window : windows) {
        points.push_back({window.time, course.medianLag(windows, window.time)});
    }
    return points;
}

/// The drift along which the correlations of the points add up best: a slant stack.
double driftAmong(const Pairing& pair, const std::vector<DelayPoint>& points,
                  const Progress& progress) {
    if (points.size() <= fewestPointsInPiece) {
        return 0;
    }
    std::vector<Eigen::ArrayXf> rows;
    for (const DelayPoint& point : points) {
        progress.check();
        const Phasors phasors = phasorsAt(pair, point, windowSeconds);
        const std::vector<double> values = curveOf(phasors, pair.rate()).values;
        rows.emplace_back(
            phasors.weight *
            Eigen::Map<const Eigen::ArrayXd>(values.data(), std::ssize(values)).cast<float>());
    }
    const double half = (points.back().time - points.front().time) / 2;
    const Eigen::Index lags = rows.front().size() / 2;
    // One step moves the outermost rows by a sample.
    const auto steps =
        static_cast<int>(std::min(largestClockError * half, waveformReach / 2) * pair.rate());
    int best = 0;
    double bestMerit = 0;
    for (int step = -steps; steps > 0 && step <= steps; ++step) {
        progress.check();
        Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(lags);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const double fromMiddle = (points[i].time - points.front().time - half) / half;
            sum += rows[i].segment((lags / 2) + std::lround(2 * step * fromMiddle), lags);
        }
        // The fourth power serves one peak and a forest of echoes alike. Small drifts are likelier.
        const double merit = sum.square().square().sum() /
                             (1 + (std::sqrt(std::abs(step) / static_cast<double>(steps)) / 3));
        best = merit > bestMerit ? step : best;
        bestMerit = std::max(merit, bestMerit);
    }
    return best == 0 ? 0 : pair.pace * best / (half * pair.rate());
}

/// The spectrum of what stands above the noise in a stack's response.
Spectrum<float> matchedFilterOf(const Phasors& stack, double rate) {
    const std::size_t size = 2 * (stack.bins.size() - 1);
    const std::vector<float> response = inverseFft(stack.bins, 2 * size);
    const auto reach = static_cast<std::size_t>(4 * rate * waveformReach);
    const Eigen::Map<const Eigen::ArrayXf> all(response.data(), std::ssize(response));
    const float noise = all.segment(all.size() / 4, all.size() / 2).square().mean();
    std::vector<float> kept(response.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (std::min(i, kept.size() - i) <= reach && response[i] * response[i] > 2 * noise) {
            kept[i] = response[i] - (2 * noise / response[i]);
        }
    }
    Spectrum<float> filter = fft(std::move(kept), 2 * size);
    filter.resize(stack.bins.size());
    return filter;
}

class Follower {
public:
    Follower(const Recording& a, const Recording& b, const Course& course, const Run& run,
             const Progress& progress)
        : progress_(progress),
          clearest_(clearestOf(run, course, a, b)),
          pair_(pairingFor(a, b, course.pace, clearest_)) {
        // A short overlap needs shorter windows to give enough of them.
        seconds_ = course.span().length() < probeSeconds / 2 ? windowSeconds / 2 : windowSeconds;
        for (const Run& one : course.runs) {
            for (int i = 0; i < std::lround(one.span().length() / seconds_); ++i) {
                const double time = one.span().from + ((i + 0.5) * seconds_);
                if (a.salience[static_cast<std::size_t>(time / windowSeconds)] > pauseSalience) {
                    windows_.push_back({time, course.lagAt(time)});
                }
            }
        }
        windows_ = spreadAmong(windows_, mostFollowedWindows);
    }

    WaveformTrack run() {
        const double drift = driftAmong(pair_, clearest_, progress_);
        setPace(pair_.pace + drift);
        // A large drift blurs the windows that measure it.
        if (std::abs(drift) > 10 * tolerablePaceError) {
            setPace(pair_.pace + driftAmong(pair_, clearest_, progress_));
        }
        keepOneSideOfStep();
        onsetCurve_ = correlateOnsets(pair_, clearest_);
        onsets_ = peakOfOnsets(onsetCurve_);
        WaveformTrack track = measured();
        const double paceError = std::abs(1 + track.line.slope - pair_.pace);
        if (track.line.steady &&
            paceError > std::max(tolerablePaceError, 3 * track.line.slopeSigma)) {
            setPace(1 + track.line.slope);
            track = measured();
        }
        track.isShared = track.line.steady || significanceOf(track) > sharedSignificance;
        return track;
    }

private:
    [[nodiscard]] DelayPoint middle() const {
        return {(clearest_.front().time + clearest_.back().time) / 2,
                (clearest_.front().lag + clearest_.back().lag) / 2};
    }

    /// A stack across a small step would hold both delays, and so hide it.
    void keepOneSideOfStep() {
        const std::size_t quarter = clearest_.size() / 4;
        if (quarter < 2) {
            return;
        }
        const auto stackFrom = [&](std::size_t first) {
            return stackAt(pair_, std::span(clearest_).subspan(first, quarter), windowSeconds,
                           progress_)
                .bins;
        };
        const Spectrum<float> earliest = stackFrom(0);
        const auto stepsBefore = [&](std::size_t first) {
            const DirectPeak peak =
                directPeakOf(curveOf({crossSpectrum(earliest, stackFrom(first)), 1}, pair_.rate()));
            return peak.sharpness >= leastSharpness && std::abs(peak.shift) > leastStepSeconds;
        };
        if (stepsBefore(clearest_.size() - quarter)) {
            const auto middle = clearest_.begin() + (std::ssize(clearest_) / 2);
            clearest_ = stepsBefore(quarter) ? std::vector(middle, clearest_.end())
                                             : std::vector(clearest_.begin(), middle);
        }
    }

    void setPace(double pace) {
        const double time = middle().time;
        for (DelayPoint& point : clearest_) {
            point.lag += (pace - pair_.pace) * (point.time - time);
        }
        pair_.pace = pace;
    }

    /// Each estimate is the prior of the next: the onsets, the waveform just after each onset, and
    /// the whole waveform. The last that shows a sharp peak stands.
    void findDirectSound(const Phasors& stack, WaveformTrack& track) const {
        const Precedence precedence = measurePrecedence(pair_, clearest_, progress_);
        const DirectPeak early = directPeakOf(precedence.curve, onsets_.size, onsets_.sigma);
        const CorrelationCurve response = curveOf(stack, pair_.rate());
        DirectPeak whole = directPeakOf(response, onsets_.size, onsets_.sigma);
        const auto meritOf = [&](const DirectPeak& peak) {
            return std::tuple(peak.sharpness >= leastSharpness,
                              std::abs(peak.shift - onsets_.size) < 2 * onsets_.sigma,
                              peak.sharpness);
        };
        // Where most of the waveform agrees, there is no reverberation to get ahead of.
        const bool isEarlySharp = whole.coherence < dryCoherence &&
                                  early.sharpness >= leastSharpness &&
                                  meritOf(early) >= meritOf(whole);
        whole = isEarlySharp ? directPeakOf(response, early.shift, 2 * response.step) : whole;
        track.peak = whole;
        if (whole.sharpness < leastSharpness) {
            track.peak = early;
            if (!isEarlySharp) {
                track.peak.shift = onsets_.size;
                track.peak.echoSigma = onsets_.sigma;
            }
        } else if (isEarlySharp) {
            track.peak.sharpness = std::max(early.sharpness, whole.sharpness);
            track.peak.echoSigma = std::max(early.echoSigma, whole.echoSigma);
        }
        track.arrivals = {
            {isEarlySharp || whole.sharpness < leastSharpness ? precedence.curve : response,
             track.peak.shift},
            {{{precedence.responses[0], track.peak.shift},
              {precedence.responses[1], track.peak.shift}}}};
        track.arrivals.fit.values += Envelope(onsetCurve_, track.peak.shift).values;
        track.anchor.lag += pair_.pace * track.peak.shift;
        track.anchor.sigma = track.peak.sigma();
    }

    [[nodiscard]] WaveformTrack measured() const {
        std::map<double, Phasors> stacked;
        Phasors stack;
        for (const DelayPoint& point : clearest_) {
            for (int part = 0; part * seconds_ < windowSeconds; ++part) {
                progress_.check();
                const double away = ((part + 0.5) * seconds_) - (windowSeconds / 2);
                stack += stacked[point.time + away] = phasorsAt(
                    pair_, {point.time + away, point.lag + ((pair_.pace - 1) * away)}, seconds_);
            }
        }
        WaveformTrack track{.isHigh = pair_.isHigh,
                            .anchor = middle(),
                            .clearest = {clearest_.front().time - (windowSeconds / 2),
                                         clearest_.back().time + (windowSeconds / 2)}};
        findDirectSound(stack, track);
        const Spectrum<float> filter = matchedFilterOf(stack, pair_.rate());
        std::vector<DelayPoint> points(windows_.size());
        forEachInBlocks(points.size(), stackedWindows, progress_.part(0, 0), [&](std::size_t i) {
            DelayPoint point = windows_[i];
            Phasors phasors;
            if (const auto own = stacked.find(point.time); own != stacked.end()) {
                // A window would match its own noise, so it is taken out of the stack.
                point.lag = middle().lag + ((pair_.pace - 1) * (point.time - middle().time));
                Phasors others = stack;
                std::ranges::transform(others.bins, own->second.bins, others.bins.begin(),
                                       std::minus{});
                phasors = {crossSpectrum(matchedFilterOf(others, pair_.rate()), own->second.bins),
                           own->second.weight};
            } else {
                phasors = phasorsAt(pair_, point, seconds_);
                phasors.bins = crossSpectrum(filter, std::move(phasors.bins));
            }
            const DirectPeak found = directPeakOf(curveOf(phasors, pair_.rate()));
            const bool pauses = phasors.weight * static_cast<double>(stacked.size()) <
                                pauseWeightShare * stack.weight;
            const bool isFound = !pauses && found.sharpness >= leastSharpness && found.polarity > 0;
            // Shifts are on the clock of a, and lags on that of b.
            points[i] = {point.time, point.lag + (pair_.pace * (found.shift + track.peak.shift)),
                         isFound ? found.noiseSigma : 0};
        });
        std::ranges::copy_if(points, std::back_inserter(track.points),
                             [](const DelayPoint& point) { return point.sigma > 0; });
        track.line = fitSteppedLine(track.points, pair_.pace - 1);
        return track;
    }

    /// Σp / √Σp² over frames. Unrelated sounds give p either sign, so this stays small however
    /// loud they are, and one loud click cannot raise it.
    [[nodiscard]] double significanceOf(const WaveformTrack& track) const {
        double sum = 0;
        double squares = 1e-12;
        for (const DelayPoint& point : clearest_) {
            const DelayPoint from{point.time - (windowSeconds / 2),
                                  point.lag + (pair_.pace * track.peak.shift) -
                                      ((pair_.pace - 1) * windowSeconds / 2)};
            for (const double agreement : agreementByFrame(pair_, from, windowSeconds, progress_)) {
                sum += agreement;
                squares += agreement * agreement;
            }
        }
        return track.peak.polarity * sum / std::sqrt(squares);
    }

    const Progress& progress_;
    std::vector<DelayPoint> clearest_;
    Pairing pair_;
    CorrelationCurve onsetCurve_;
    Shift onsets_;
    double seconds_;
    std::vector<DelayPoint> windows_;
};

}  // namespace

WaveformTrack followWaveform(const Recording& a, const Recording& b, const Course& course,
                             const Run& run, const Progress& progress) {
    return Follower(a, b, course, run, progress).run();
}

std::optional<Course> courseByWaveform(const Recording& a, const Recording& b) {
    const double seconds = a.duration() + b.duration();
    if (seconds > longestSearchedSeconds) {
        return std::nullopt;
    }
    // With the files in the middle of windows this long, no lag wraps round.
    const Pairing pair{a, b};
    const double middles = (b.duration() - a.duration()) / 2;
    Phasors phasors =
        phasorsAt(pair, {a.duration() / 2, middles}, 4 * b.duration() / 3 + a.duration());
    std::vector<float> curve = inverseFft(phasors.bins, 2 * (phasors.bins.size() - 1));
    std::ranges::rotate(curve, curve.begin() + (std::ssize(curve) / 2));
    Eigen::ArrayXf heights = Eigen::Map<Eigen::ArrayXf>(curve.data(), std::ssize(curve)).abs();
    Eigen::Index top = 0;
    const float best = heights.maxCoeff(&top);
    const double lag =
        middles +
        ((static_cast<double>(top) - (static_cast<double>(heights.size()) / 2)) / pair.rate());
    const auto echoes = static_cast<Eigen::Index>(usualShiftOfPlace * pair.rate());
    const Eigen::Index from = std::max<Eigen::Index>(0, top - echoes);
    heights.segment(from, std::min(2 * echoes, heights.size() - from)) = 0;
    Run run;
    for (std::size_t window = 0; window < a.salience.size(); ++window) {
        const double time = middleOfWindow(window);
        if (Range{0, b.duration()}.contains(time + lag)) {
            run.windows.push_back({time, lag, a.salience[window]});
        }
    }
    if (run.windows.empty() || heights.maxCoeff() >= loopShare * best) {
        return std::nullopt;
    }
    return Course{1, {run}};
}

}  // namespace tactus::sound
