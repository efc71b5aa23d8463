#include "analysis/sound/recording.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/error.h"
#include "analysis/core/fft.h"
#include "analysis/core/filters.h"
#include "analysis/core/statistics.h"
#include "analysis/sound/waveform/levelling.h"

namespace tactus::sound {
namespace {

/// Speech, music and most birdsong lie below half of this.
constexpr int coarseRateHz = 16000;
constexpr int fineRateHz = 48000;
constexpr std::array<double, envelopeBands + 1> bandEdgesHz{100,  300,  600,  1000, 1600,
                                                            2500, 3700, 5300, 7000};
constexpr std::size_t framesPerBlock = 8 * frameRate;
/// One thread reads this many blocks in a row, because decoders are quickest when they need not
/// seek.
constexpr std::size_t blocksPerPart = 16;

/// Levels are kept in a byte each. The lowest stands for digital silence.
constexpr float levelStepsPerDecade = 16;
constexpr int fullScaleLevel = 100;
constexpr int silentLevel = -128;
/// The quietest share of the frames counts as background.
constexpr double backgroundShare = 0.2;
/// Each level is compared with the mean of this many frames on either side: about a syllable.
constexpr std::size_t neighbourFrames = 15;
/// 20 dB, so that one loud sound does not decide a whole correlation.
constexpr int largestContrast = 32;

constexpr double longestLevelledSeconds = 60;
constexpr std::size_t mostOnsets = 300;

Recording emptyRecording(const std::shared_ptr<const AudioSource>& source, int highestRate) {
    const int wholeKilohertz = highestRate / 1000 * 1000;
    Recording recording{.source = source,
                        .coarse = {source, std::min(wholeKilohertz, coarseRateHz)},
                        .fine = {source, std::min(highestRate, fineRateHz)}};
    const auto frames = static_cast<std::size_t>(std::ceil(source->duration() * frameRate));
    recording.peaks.resize(frames);
    recording.powers.resize(frames);
    for (auto& envelope : recording.envelopes) {
        envelope.assign(frames, silentLevel);
    }
    return recording;
}

/// `samples` is the frame's own first sample; half a frame on either side is read too.
void measureFrame(Recording& recording, std::size_t frame, const float* samples,
                  const std::vector<float>& window) {
    const std::size_t hop = window.size() / 2;
    recording.powers[frame] =
        std::transform_reduce(samples, samples + hop, samples, 0.0F) / static_cast<float>(hop);
    recording.peaks[frame] = std::transform_reduce(
        samples, samples + hop, 0.0F, [](float a, float b) { return std::max(a, b); },
        [](float sample) { return std::abs(sample); });

    std::vector<float> windowed(window.size());
    std::transform(window.begin(), window.end(), samples - (hop / 2), windowed.begin(),
                   std::multiplies{});
    const Spectrum<float> spectrum = fft(std::move(windowed), window.size());
    constexpr double binHz = frameRate / 2.0;
    const double topHz = recording.coarse.topFrequency();
    for (std::size_t band = 0; band < envelopeBands && bandEdgesHz[band] < topHz; ++band) {
        const auto end = static_cast<std::size_t>(std::min(bandEdgesHz[band + 1], topHz) / binHz);
        float power = std::numeric_limits<float>::min();
        for (auto bin = static_cast<std::size_t>(bandEdgesHz[band] / binHz); bin < end; ++bin) {
            power += (spectrum[bin].real() * spectrum[bin].real()) +
                     (spectrum[bin].imag() * spectrum[bin].imag());
        }
        const float level = fullScaleLevel + (levelStepsPerDecade * std::log10(power));
        recording.envelopes[band][frame] =
            static_cast<std::int8_t>(std::clamp<float>(level, silentLevel, -silentLevel - 1));
    }
}

/// Fills the frames of one block and returns its onsets.
std::vector<Onset> surveyBlock(Recording& recording, std::size_t firstFrame) {
    const Resampler& audio = recording.coarse;
    const std::size_t frames = std::min(framesPerBlock, recording.frames() - firstFrame);
    const Range block{static_cast<double>(firstFrame) / frameRate,
                      static_cast<double>(firstFrame + frames) / frameRate};
    const double start = block.from - onsetMargin;
    const std::vector<float> samples =
        audio.read(start, audio.samplesIn(block.length() + (2 * onsetMargin)));

    const auto hop = static_cast<std::size_t>(audio.rate() / frameRate);
    std::vector<float> window(2 * hop, 1.0F);
    taperEnds(window, hop);
    for (std::size_t i = 0; i < frames; ++i) {
        measureFrame(recording, firstFrame + i,
                     samples.data() + audio.samplesIn(onsetMargin) + (i * hop), window);
    }
    return detectOnsets(samples, audio.rate(), start, block);
}

int backgroundLevel(const std::vector<std::int8_t>& levels) {
    std::array<std::size_t, 256> histogram{};
    for (const std::int8_t level : levels) {
        ++histogram[level - silentLevel];
    }
    const double wanted = backgroundShare * static_cast<double>(levels.size() - histogram[0]);
    std::size_t bin = 0;
    for (std::size_t seen = 0; static_cast<double>(seen) < wanted;) {
        seen += histogram[++bin];
    }
    return static_cast<int>(bin) + silentLevel;
}

/// Leaves what two microphones have in common whatever their gain and noise: changes of level.
void turnLevelsIntoContrast(std::vector<std::int8_t>& levels) {
    const int background = backgroundLevel(levels);
    std::vector<int> sums{0};
    sums.reserve(levels.size() + 1);
    for (const std::int8_t level : levels) {
        sums.push_back(sums.back() + std::max(0, level - background));
    }
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::size_t from = i - std::min(i, neighbourFrames);
        const std::size_t to = std::min(levels.size(), i + neighbourFrames + 1);
        const auto count = static_cast<int>(to - from);
        const int mean = (sums[to] - sums[from] + (count / 2)) / count;
        levels[i] = static_cast<std::int8_t>(
            std::clamp(sums[i + 1] - sums[i] - mean, -largestContrast, largestContrast));
    }
}

double signalToNoiseDb(const std::vector<float>& powers) {
    const double background = quantile({powers.begin(), powers.end()}, backgroundShare);
    return background > 0 ? 10 * std::log10(std::ranges::max(powers) / background) : missing;
}

void finishSurvey(Recording& recording, const Progress& progress) {
    for (auto& envelope : recording.envelopes) {
        turnLevelsIntoContrast(envelope);
        progress.check();
    }
    recording.snrDb = signalToNoiseDb(recording.powers);
    recording.onsets = withoutEchoes(recording.onsets);
    if (recording.onsets.size() > mostOnsets) {
        std::ranges::sort(recording.onsets, std::greater{}, &Onset::power);
        recording.onsets.resize(mostOnsets);
        std::ranges::sort(recording.onsets, {}, &Onset::time);
    }
    if (recording.duration() <= longestLevelledSeconds) {
        recording.levelled =
            levelledExcerpt(recording, 0, recording.coarse.samplesIn(recording.duration()));
    }
}

}  // namespace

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
    struct Part {
        std::size_t recording;
        std::size_t firstFrame;
        std::vector<Onset> onsets;
    };
    constexpr std::size_t framesPerPart = blocksPerPart * framesPerBlock;
    Recordings recordings;
    std::vector<Part> parts;
    for (const auto& source : sources) {
        recordings.push_back(emptyRecording(source, highestRate));
        for (std::size_t frame = 0; frame < recordings.back().frames(); frame += framesPerPart) {
            parts.push_back({recordings.size() - 1, frame});
        }
    }
    parallelFor(parts.size(), progress.part(0, 0.95), [&](std::size_t index) {
        Part& part = parts[index];
        Recording& recording = recordings[part.recording];
        const std::size_t end = std::min(recording.frames(), part.firstFrame + framesPerPart);
        for (std::size_t frame = part.firstFrame; frame < end; frame += framesPerBlock) {
            std::ranges::copy(surveyBlock(recording, frame), std::back_inserter(part.onsets));
            progress.check();
        }
    });
    for (const Part& part : parts) {
        std::ranges::copy(part.onsets, std::back_inserter(recordings[part.recording].onsets));
    }
    parallelFor(recordings.size(), progress.part(0.95, 1),
                [&](std::size_t index) { finishSurvey(recordings[index], progress); });
    return recordings;
}

}  // namespace tactus::sound
