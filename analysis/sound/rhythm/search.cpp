#include "analysis/sound/rhythm/search.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/core/correlation.h"
#include "analysis/sound/clock.h"
#include "analysis/sound/rhythm/rises.h"

namespace tactus::sound {
namespace {

constexpr std::size_t mostMatches = 8;

/// The transform of each band in a column.
Eigen::ArrayXXcf spectraOf(const BandFrames& rises, Eigen::Index size) {
    Eigen::ArrayXXcf spectra((size / 2) + 1, bandCount);
    for (int band = 0; band < bandCount; ++band) {
        const auto row = rises.row(band);
        std::ranges::copy(fft<float>({row.begin(), row.end()}, size), spectra.col(band).data());
    }
    return spectra;
}

/// A stretch of b, ready to be correlated.
struct Block {
    Eigen::Index first;
    Eigen::ArrayXXcf spectra;
    std::vector<double> energy;  ///< summed up to each frame
};

class ProbeSearch {
public:
    ProbeSearch(const Recording& a, const Probe& probe, Eigen::Index size)
        : probe_(probe), frames_(std::lround(probe.stretch.length() * probe.pace * frameRate)) {
        const BandFrames rises =
            risesOf(a, probe.stretch.from * frameRate, frames_, 1 / probe.pace);
        energy_ = rises.square().sum();
        spectra_ = spectraOf(rises, size).conjugate();
    }

    /// Tries the first `count` places of a block. `guard` is an energy for each frame that is
    /// added to b's, so that its silence matches nothing.
    void tryIn(const Block& block, Eigen::Index count, double guard) {
        Spectrum<float> sum(spectra_.rows());
        for (int band = 0; band < bandCount; ++band) {
            Eigen::Map<Eigen::ArrayXcf>(sum.data(), spectra_.rows()) +=
                spectra_.col(band) * block.spectra.col(band);
        }
        std::vector<float> products = inverseFft(std::move(sum), 2 * (spectra_.rows() - 1));
        Eigen::Map<Eigen::ArrayXf> scores(products.data(), count);
        for (Eigen::Index k = 0; k < count; ++k) {
            const double under = block.energy[k + frames_] - block.energy[k];
            scores[k] /= static_cast<float>(
                std::sqrt(energy_ * (under + (guard * static_cast<double>(frames_))) + 1e-9));
        }
        squares_ += scores.square().sum();

        const auto reach = static_cast<Eigen::Index>(usualShiftOfPlace * frameRate / 3);
        for (Eigen::Index k = reach; k + reach < count; ++k) {
            if (const float loose = scores.segment(k - reach, (2 * reach) + 1).sum();
                loose > found_.loose.correlation) {
                found_.loose = matchAt(block.first + k, loose);
            }
        }
        for (Eigen::Index k = 0; k < count; ++k) {
            if (scores[k] > found_.sharp[mostMatches - 1].correlation &&
                scores[k] >= std::max(scores[std::max<Eigen::Index>(0, k - 1)],
                                      scores[std::min(count - 1, k + 1)])) {
                found_.sharp.back() = matchAt(block.first + k, scores[k]);
                std::ranges::stable_sort(found_.sharp, std::greater{}, &Match::correlation);
            }
        }
    }

    [[nodiscard]] Matches result(Eigen::Index framesOfB) const {
        // In a very short recording the peak itself would be most of it.
        const double chance = std::sqrt(
            squares_ / static_cast<double>(std::max(framesOfB + frames_, probeFrames / 3)));
        Matches found = found_;
        for (Match& match : found.sharp) {
            match.prominence = chance > 0 ? match.correlation / chance : 0;
        }
        return found;
    }

private:
    [[nodiscard]] Match matchAt(Eigen::Index frame, double correlation) const {
        const double half = probe_.stretch.length() / 2;
        const double time = middleOf(probe_.stretch);
        return {time, (static_cast<double>(frame) / frameRate) + (probe_.pace * half) - time,
                correlation, correlation * energy_};
    }

    Probe probe_;
    Eigen::Index frames_;
    double energy_;
    Eigen::ArrayXXcf spectra_;
    double squares_ = 0;
    Matches found_{std::vector<Match>(mostMatches)};
};

}  // namespace

std::vector<Matches> search(const Recording& a, const Recording& b,
                            const std::vector<Probe>& probes, const Progress& progress) {
    Eigen::Index longest = 0;
    for (const Probe& probe : probes) {
        longest = std::max(longest, std::lround(probe.stretch.length() * probe.pace * frameRate));
    }
    // Overlap-save, from one probe before b so that a probe may hang over its start.
    const auto size = static_cast<Eigen::Index>(
        fastFftSize(std::min<Eigen::Index>(6 * probeFrames, b.frames() + (2 * longest))));
    std::vector<ProbeSearch> searches;
    searches.reserve(probes.size());
    for (const Probe& probe : probes) {
        searches.emplace_back(a, probe, size);
    }
    for (Eigen::Index first = -longest; first < b.frames(); first += size - longest) {
        const BandFrames rises = risesOf(b, static_cast<double>(first), size);
        Block block{first, spectraOf(rises, size), {0}};
        for (const auto& frame : rises.colwise()) {
            block.energy.push_back(block.energy.back() + frame.square().sum());
        }
        for (ProbeSearch& one : searches) {
            progress.check();
            one.tryIn(block, std::min(size - longest, b.frames() - first), b.meanRiseEnergy / 2);
        }
    }
    std::vector<Matches> found;
    found.reserve(searches.size());
    for (const ProbeSearch& one : searches) {
        found.push_back(one.result(b.frames()));
    }
    return found;
}

}  // namespace tactus::sound
