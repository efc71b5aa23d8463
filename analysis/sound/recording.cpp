#include "analysis/sound/recording.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/core/statistics.h"
#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

constexpr int coarseRateHz = 16000;
constexpr int fineRateHz = 48000;
/// Sound is read and its rises are summed this many frames at a time.
constexpr Eigen::Index blockFrames = 16 * windowFrames;
/// The background is the peak of this many frames, so that it holds a recorder's own ticking, in
/// the quietest share of such stretches.
constexpr Eigen::Index backgroundFrames = 12;
constexpr double backgroundShare = 0.15;
/// Each recording is searched for impulses only where it rises most.
constexpr std::size_t mostOnsets = 300;

/// Levels are half decibels, from 125 dB below full scale.
constexpr float levelsPerNeper = 20 / std::numbers::ln10_v<float>;
constexpr float fullScaleLevel = 250;

template <class Levels>
auto powersOf(const Levels& levels) {
    return ((levels.template cast<float>() - fullScaleLevel) / levelsPerNeper).exp();
}

Recording emptyRecording(const std::shared_ptr<const AudioSource>& source, int highestRate) {
    Recording recording{.source = source,
                        .coarse = {source, std::min(highestRate, coarseRateHz)},
                        .fine = {source, std::min(highestRate, fineRateHz)}};
    recording.levels.resize(bandCount, std::lround(std::ceil(source->duration() * frameRate)));
    recording.rises.resize(bandCount, recording.frames());
    recording.peaks.resize(recording.frames());
    return recording;
}

void measureBlock(Recording& recording, Eigen::Index first) {
    const Eigen::Index count = std::min(blockFrames, recording.frames() - first);
    const int rate = recording.source->rate();
    const auto sampleAt = [&](Eigen::Index frame) { return frame * rate / frameRate; };
    std::vector<float> samples(sampleAt(count + 2));
    recording.source->read(sampleAt(first - 1), samples);
    const BandFrames powers =
        bandPowers(samples, rate, 1.0 / frameRate, 2.0 / frameRate).leftCols(count);
    recording.levels.middleCols(first, count) =
        (fullScaleLevel + (levelsPerNeper * powers.log())).max(0).min(255).cast<std::uint8_t>();
    const Eigen::Map<const Eigen::ArrayXf> all(samples.data(), std::ssize(samples));
    for (Eigen::Index i = 0; i < count; ++i) {
        recording.peaks[first + i] = all.segment(sampleAt(i + 1), sampleAt(1)).abs().maxCoeff();
    }
}

/// Where silence soon returns, as after a click or behind a noise gate, it belongs to the sound.
Eigen::Index paddingOf(const Recording& recording) {
    Eigen::Index first = 0;
    while (first < recording.frames() && recording.isSilent(first)) {
        ++first;
    }
    for (Eigen::Index frame = first; frame < first + (2L * frameRate); ++frame) {
        if (frame >= recording.frames() || recording.isSilent(frame)) {
            return 0;
        }
    }
    return first;
}

/// Where lasting sound meets digital silence or an end of the file, the abrupt edge is no click.
void softenEdges(Recording& recording) {
    const Eigen::Index edge = 3;
    for (Eigen::Index first = 0, end = 0; first < recording.frames(); first = ++end) {
        while (end < recording.frames() && !recording.isSilent(end)) {
            ++end;
        }
        auto& levels = recording.levels;
        for (Eigen::Index i = 0; i <= 2 * edge && end - first > windowFrames / 2; ++i) {
            const Eigen::Index early = std::max<Eigen::Index>(0, first + edge - i);
            const Eigen::Index late = std::min(levels.cols() - 1, end - (2 * edge) + i);
            levels.col(early) = levels.col(early).min(levels.col(first + edge));
            levels.col(late) = levels.col(late).min(levels.col(end - (2 * edge)));
        }
    }
}

void measureBackground(Recording& recording) {
    Eigen::ArrayXXi histograms = Eigen::ArrayXXi::Zero(256, bandCount);
    std::vector<double> powers;
    for (Eigen::Index first = 0; first < recording.frames(); first += backgroundFrames) {
        const Eigen::Index count = std::min(backgroundFrames, recording.frames() - first);
        const auto highest = recording.levels.middleCols(first, count).rowwise().maxCoeff().eval();
        // A short sound in digital silence is no background either.
        const bool isSilent =
            recording.isSilent(std::max(0L, first - (windowFrames / 2))) ||
            recording.isSilent(std::min(recording.frames() - 1, first + (windowFrames / 2)));
        powers.push_back(isSilent ? 0 : powersOf(highest).sum());
        for (int band = 0; band < bandCount && !isSilent; ++band) {
            ++histograms(highest[band], band);
        }
    }
    Eigen::Array<int, bandCount, 1> levels;
    for (int band = 0; band < bandCount; ++band) {
        auto counts = histograms.col(band);
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        levels[band] = (counts.cast<double>() < backgroundShare * counts[255]).count();
    }
    // A band that is all but empty holds little else than what codecs and clipping put there.
    recording.background = powersOf(levels).max(powersOf(levels).sum() / 1000);
    recording.heights.resize(bandCount, 256);
    for (int level = 0; level < 256; ++level) {
        recording.heights.col(level) =
            heightOver(powersOf(Bands::Constant(level)), recording.background);
    }
    const double quiet = quantile(powers, backgroundShare);
    recording.snrDb = quiet > 0 ? 10 * std::log10(std::ranges::max(powers) / quiet) : missing;
}

/// Whether any band is well above the background, where no tick or hiss reaches.
bool standsClear(const Recording& recording, Eigen::Index frame) {
    const auto clear = static_cast<float>(std::log1p(std::pow(10, weakestRiseDb / 10)));
    for (int band = 0; band < bandCount; ++band) {
        if (recording.heights(band, recording.levels(band, frame)) > clear) {
            return true;
        }
    }
    return false;
}

/// Finds the salience of each window, and returns the rise of each frame over all bands.
Eigen::ArrayXf measureSalience(Recording& recording, const Progress& progress) {
    for (Eigen::Index first = 0; first < recording.frames(); first += blockFrames) {
        progress.check();
        measureRises(recording, first, std::min(blockFrames, recording.frames() - first));
    }
    const Eigen::Index blocks = (recording.frames() / blockFrames) + 1;
    Eigen::ArrayXf sums(blocks * blockFrames);
    Eigen::ArrayXf squares(sums.size());
    for (Eigen::Index first = 0; first < sums.size(); first += blockFrames) {
        progress.check();
        const BandFrames rises = risesOf(recording, static_cast<double>(first), blockFrames);
        sums.segment(first, blockFrames) = rises.colwise().sum();
        squares.segment(first, blockFrames) = rises.square().colwise().sum();
    }
    const Eigen::ArrayXf energies = squares.reshaped(windowFrames, Eigen::AutoSize).colwise().sum();
    // Weighted by itself, the mean is that of the sounds, however long the pauses are.
    const float usual = energies.square().sum() / std::max(energies.sum(), 1e-9F);
    Eigen::ArrayXf salience = (energies / (energies + (usual / 10) + 1e-9F)).sqrt();
    Eigen::ArrayXf clear = Eigen::ArrayXf::Zero(salience.size());
    for (Eigen::Index frame = 0; frame < recording.frames(); ++frame) {
        float& isClear = clear[frame / windowFrames];
        isClear = isClear > 0 || standsClear(recording, frame) ? 1 : 0;
    }
    // Where the sounds that count stand clear, the rest is the recorder's own noise.
    if (2 * (clear * energies).sum() > energies.sum()) {
        salience *= clear.max(0.25F);
    }
    recording.salience.assign(salience.begin(),
                              salience.begin() + ((recording.frames() - 1) / windowFrames) + 1);
    recording.meanRiseEnergy = energies.sum() / static_cast<double>(recording.frames());
    return sums;
}

void findOnsets(Recording& recording, const Eigen::ArrayXf& rises, const Progress& progress) {
    std::vector<Eigen::Index> frames;
    for (Eigen::Index frame = 0; frame < recording.frames(); ++frame) {
        if (rises[frame] > std::max({0.0F, rises[frame + 1], frame > 0 ? rises[frame - 1] : 0}) &&
            standsClear(recording, frame)) {
            frames.push_back(frame);
        }
    }
    std::ranges::stable_sort(frames, std::greater{}, [&](auto frame) { return rises[frame]; });
    frames.resize(std::min(frames.size(), mostOnsets));
    std::ranges::sort(frames);
    for (const Eigen::Index frame : frames) {
        progress.check();
        const Onset onset =
            steepestRise(*recording.source, static_cast<double>(frame) / frameRate, onsetReach);
        if (onset.isImpulse &&
            (recording.onsets.empty() || onset.time > recording.onsets.back().time + echoSeconds)) {
            recording.onsets.push_back(onset);
        }
    }
}

}  // namespace

Bands Recording::powersAt(Eigen::Index frame) const {
    return powersOf(levels.col(frame));
}

bool Recording::isSilent(Eigen::Index frame) const {
    return peaks[frame] * peaks[frame] < silencePower;
}

double Recording::soundsIn(Range stretch) const {
    const auto at = [&](double time) {
        return salience.begin() + std::lround(std::clamp(time / windowSeconds, 0.0,
                                                         static_cast<double>(salience.size())));
    };
    return std::reduce(at(stretch.from), std::max(at(stretch.from), at(stretch.to)), 0.0);
}

void checkRecordingCount(std::size_t count) {
    if (count == 0 || count > mostRecordings) {
        throw InputError(tr("Up to %1 recordings can be compared at once, but %2 are given.")
                             .arg(mostRecordings)
                             .arg(count));
    }
}

void checkLimitsOf(const AudioSource& source) {
    if (source.rate() < lowestSampleRate || source.length() == 0 ||
        source.duration() > longestRecordingHours * 3600) {
        throw InputError(tr("A recording needs at least %1 samples a second, and must hold some "
                            "sound but no more than %2 hours.")
                             .arg(lowestSampleRate)
                             .arg(longestRecordingHours));
    }
}

Recordings survey(const AudioSources& sources, const Progress& progress) {
    checkRecordingCount(sources.size());
    int highestRate = 0;
    for (const auto& source : sources) {
        checkLimitsOf(*source);
        highestRate = std::max(highestRate, source->rate());
    }
    Recordings recordings;
    std::vector<std::pair<std::size_t, Eigen::Index>> blocks;
    for (const auto& source : sources) {
        recordings.push_back(emptyRecording(source, highestRate));
        for (Eigen::Index frame = 0; frame < recordings.back().frames(); frame += blockFrames) {
            blocks.emplace_back(recordings.size() - 1, frame);
        }
    }
    parallelFor(blocks.size(), progress.part(0, 0.9), [&](std::size_t index) {
        measureBlock(recordings[blocks[index].first], blocks[index].second);
    });
    parallelFor(recordings.size(), progress.part(0.9, 1), [&](std::size_t index) {
        Recording& recording = recordings[index];
        recording.padding = paddingOf(recording);
        softenEdges(recording);
        measureBackground(recording);
        findOnsets(recording, measureSalience(recording, progress), progress);
    });
    return recordings;
}

}  // namespace tactus::sound
