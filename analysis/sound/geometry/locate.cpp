#include "analysis/sound/geometry/locate.h"

#include <algorithm>
#include <numbers>
#include <random>

#include "analysis/core/statistics.h"
#include "analysis/sound/geometry/bundle.h"

namespace tactus::sound {
namespace {

/// A sound has four unknowns, and says something about the devices only with one arrival more.
constexpr std::size_t fewestHearers = 5;
/// With no arrivals to spare, many arrangements fit exactly and none can be checked.
constexpr double arrivalsPerUnknown = 1.15;
/// Fewer known points leave the scene free to turn.
constexpr std::size_t pointsToFixFrame = 3;

constexpr double fixedSigma = 1e-7;
constexpr double looseSigma = 1e4;
constexpr double driftUnit = 100e-6;  ///< and the prior deviation of a clock's drift
/// While searching, points are held within this many scene sizes, and arrivals to this share of
/// one.
constexpr double searchReach = 3;
constexpr double searchNoiseShare = 0.02;
constexpr double leastNoiseMetres = 5e-5;
/// Arrivals that scatter by more than this many metres fit no arrangement of unknown devices.
constexpr double largestScatterMetres = 0.03;

constexpr std::size_t startsPerRound = 8;
constexpr std::size_t mostRounds = 25;
constexpr int startsPerSource = 6;
/// Two searches whose costs differ by less have found the same arrangement.
constexpr double sameCost = 0.05;
/// χ² with two degrees of freedom at 95 %.
constexpr double ellipseChiSquare = 5.991;

template <int Size>
bool isFixed(const Unknowns<Size>& unknowns) {
    return unknowns.priorSigma[0] == fixedSigma;
}

template <int Size>
Placed placedFrom(const Unknowns<Size>& unknowns,
                  const Eigen::Matrix<double, Size, Size>& covariance) {
    const auto& value = isFixed(unknowns) ? unknowns.prior : unknowns.value;
    const Eigen::Vector3d sigma = covariance.diagonal().template head<3>().cwiseSqrt();
    return {{value[0], value[1], value[2]},
            {sigma[0], sigma[1], sigma[2]},
            covariance(0, 1),
            isFixed(unknowns)};
}

class Locator {
public:
    Locator(const std::vector<Delays>& sounds, const Clocks& clocks, std::size_t root,
            const Scene& scene)
        : clocks_(clocks), scene_(scene) {
        for (std::size_t i = 0; i < clocks.size(); ++i) {
            if (clocks[i].root == root &&
                std::ranges::any_of(sounds, [&](const Delays& sound) { return sound.has(i); })) {
                recordings_.push_back(i);
            }
        }
        for (std::size_t k = 0; k < sounds.size(); ++k) {
            addSource(sounds[k], k);
        }
        bundle_.devices.resize(recordings_.size());
        result_.devices.resize(clocks.size());
        result_.clocks.resize(clocks.size());
        result_.sources.resize(sounds.size());
        setPriors();
    }

    Located run(const Progress& progress) {
        if (refuseTooFew()) {
            return result_;
        }
        search(progress);
        polish(progress);
        const bool devicesKnown = std::ranges::all_of(bundle_.devices, isFixed<5>);
        result_.scatter = bundle_.noise / scene_.soundSpeed;
        result_.scatterLimit =
            (largestScatterMetres + (devicesKnown ? scene_.positionError : 0)) / scene_.soundSpeed;
        if (result_.scatter > result_.scatterLimit) {
            result_.refusal =
                tr("No arrangement fits the arrivals: the best leaves %1 ms, and %2 ms is allowed. "
                   "A device may have moved, or a position or the speed of sound may be wrong.")
                    .arg(1e3 * result_.scatter, 2)
                    .arg(1e3 * result_.scatterLimit, 2);
        } else {
            report();
        }
        return result_;
    }

private:
    void addSource(const Delays& sound, std::size_t index) {
        SourceUnknowns source;
        for (std::size_t device = 0; device < recordings_.size(); ++device) {
            const std::size_t i = recordings_[device];
            const double arrival = sound.arrivals()[i];
            if (sound.has(i)) {
                source.heard.push_back(
                    {device, scene_.soundSpeed *
                                 (scene_.sharedClock ? arrival : clocks_[i].onTimeline(arrival))});
            }
        }
        if (source.heard.size() < (positionAt(scene_.sources, index) ? 2 : fewestHearers)) {
            return;
        }
        const double first = source.heard.front().arrival;
        for (auto& heard : source.heard) {
            heard.arrival -= first;
            size_ = std::max(size_, std::abs(heard.arrival));
        }
        source.elapsed = first * driftUnit;
        bundle_.sources.push_back(std::move(source));
        sounds_.push_back(index);
    }

    void setPriors() {
        std::vector<Eigen::Vector3d> known;
        const auto fixIfKnown = [&](auto& unknowns, const std::optional<Position>& position) {
            unknowns.priorSigma.setConstant(looseSigma);
            if (position) {
                unknowns.prior.template head<3>() = known.emplace_back(position->data());
                unknowns.priorSigma.template head<3>().setConstant(fixedSigma);
            }
        };
        for (std::size_t device = 0; device < recordings_.size(); ++device) {
            DeviceUnknowns& unknowns = bundle_.devices[device];
            fixIfKnown(unknowns, positionAt(scene_.devices, recordings_[device]));
            const bool ownClock = device > 0 && !scene_.sharedClock;
            unknowns.priorSigma[3] = ownClock ? looseSigma : fixedSigma;
            unknowns.priorSigma[4] = ownClock ? 1 : fixedSigma;
        }
        for (std::size_t k = 0; k < sounds_.size(); ++k) {
            fixIfKnown(bundle_.sources[k], positionAt(scene_.sources, sounds_[k]));
        }
        result_.freeFrame = known.size() < pointsToFixFrame;
        for (const Eigen::Vector3d& point : known) {
            centre_ += point / static_cast<double>(known.size());
            size_ = std::max(size_, (point - known.front()).norm());
        }
        holdFreePoints(searchReach * size_);
    }

    void holdFreePoints(double sigma) {
        const auto hold = [&](auto& unknowns) {
            if (result_.freeFrame || !isFixed(unknowns)) {
                unknowns.prior.template head<3>() = centre_;
                unknowns.priorSigma.template head<3>().setConstant(sigma);
            }
        };
        std::ranges::for_each(bundle_.devices, hold);
        std::ranges::for_each(bundle_.sources, hold);
    }

    [[nodiscard]] double unknownCount() const {
        double count = result_.freeFrame ? -6 : 0;
        const auto add = [&](const auto& unknowns) {
            count += (unknowns.priorSigma.array() != fixedSigma).count();
        };
        std::ranges::for_each(bundle_.devices, add);
        std::ranges::for_each(bundle_.sources, add);
        return count;
    }

    bool refuseTooFew() {
        const double lacking =
            (arrivalsPerUnknown * unknownCount()) - static_cast<double>(bundle_.residuals().size());
        if (lacking <= 0 && !bundle_.sources.empty()) {
            return false;
        }
        const double gainPerSound =
            static_cast<double>(recordings_.size()) - (4 * arrivalsPerUnknown);
        if (gainPerSound <= 0) {
            result_.refusal =
                tr("Placing needs sounds that at least %1 devices share, and only %2 share any.")
                    .arg(fewestHearers)
                    .arg(recordings_.size());
            return true;
        }
        result_.soundsNeeded =
            static_cast<std::size_t>(std::max(1.0, std::ceil(lacking / gainPerSound)));
        result_.refusal = tr("Too few sounds to place anything: there are %1, and %2 more are "
                             "needed, each from another place.")
                              .arg(bundle_.sources.size())
                              .arg(*result_.soundsNeeded);
        return true;
    }

    template <int Size>
    void scatter(Unknowns<Size>& unknowns, std::mt19937& random) const {
        unknowns.value = unknowns.prior;
        for (int axis = 0; axis < 3 && !isFixed(unknowns); ++axis) {
            unknowns.value[axis] +=
                size_ * ((static_cast<double>(random()) / std::mt19937::max()) - 0.5);
        }
    }

    /// A source can be trapped on the wrong side of the devices; fresh starts free it.
    void restartSources(Bundle& bundle, std::mt19937& random) const {
        for (SourceUnknowns& source : bundle.sources) {
            for (int start = 0; start < startsPerSource; ++start) {
                SourceUnknowns trial = source;
                scatter(trial, random);
                adjustSource(bundle, trial);
                if (bundle.costOf(trial) < bundle.costOf(source)) {
                    source = std::move(trial);
                }
            }
        }
    }

    [[nodiscard]] Bundle descentFrom(std::size_t seed, const Progress& progress) const {
        std::mt19937 random(seed);
        Bundle bundle = bundle_;
        std::ranges::for_each(bundle.devices, [&](auto& device) { scatter(device, random); });
        std::ranges::for_each(bundle.sources, [&](auto& source) { scatter(source, random); });
        // With a large noise no arrival counts as an outlier, which smooths the way down.
        for (const double noiseShare :
             {5 * searchNoiseShare, searchNoiseShare, searchNoiseShare / 5}) {
            bundle.noise = noiseShare * size_;
            adjust(bundle, progress);
            restartSources(bundle, random);
        }
        adjust(bundle, progress);
        return bundle;
    }

    /// Descends from random arrangements until the best has been reached twice.
    void search(const Progress& progress) {
        std::vector<Bundle> found;
        for (std::size_t round = 0; round < mostRounds; ++round) {
            const std::size_t kept = found.size();
            found.resize(kept + startsPerRound);
            const auto share = [](std::size_t rounds) {
                return static_cast<double>(rounds) / mostRounds;
            };
            parallelFor(startsPerRound, progress.part(share(round), share(round + 1)),
                        [&](std::size_t i) {
                            found[kept + i] = descentFrom((round * startsPerRound) + i, progress);
                        });
            std::ranges::stable_sort(found, {}, &Bundle::cost);
            found.resize(2);
            if (found[1].cost() - found[0].cost() < sameCost) {
                break;
            }
        }
        bundle_ = found.front();
    }

    /// Lets go of the search's priors, and takes the noise from the residuals.
    void polish(const Progress& progress) {
        holdFreePoints(looseSigma);
        constexpr int noiseRounds = 4;
        for (int round = 0; round < noiseRounds; ++round) {
            adjust(bundle_, progress);
            std::vector<double> sizes = bundle_.residuals();
            std::ranges::transform(sizes, sizes.begin(), [](double one) { return std::abs(one); });
            const auto count = static_cast<double>(sizes.size());
            // Unlike the median, this quantile is not met by fitting just the needed arrivals
            // exactly.
            constexpr double share = 0.9;
            constexpr double sigmasAtShare = 1.645;
            bundle_.noise =
                std::max(leastNoiseMetres, quantile(sizes, share) / sigmasAtShare *
                                               std::sqrt(count / (count - unknownCount())));
        }
        if (result_.freeFrame) {
            turnToPrincipalAxes(bundle_);
        }
    }

    [[nodiscard]] TrueClock trueClockOf(std::size_t device,
                                        const BundleCovariance& covariance) const {
        if (scene_.sharedClock || device == 0) {
            return {0, 0, 0, 0};
        }
        const Clock& own = clocks_[recordings_[device]];
        const Clock& first = clocks_[recordings_.front()];
        const auto& value = bundle_.devices[device].value;
        const double pace = own.pace * (1 + (value[4] * driftUnit)) / first.pace;
        return {.offset =
                    own.offset + (own.pace * value[3] / scene_.soundSpeed) - (pace * first.offset),
                .offsetSigma = std::sqrt(covariance.devices[device](3, 3)) / scene_.soundSpeed,
                .drift = pace - 1,
                .driftSigma = std::sqrt(covariance.devices[device](4, 4)) * driftUnit};
    }

    void report() {
        const BundleCovariance covariance = covarianceOf(bundle_, result_.freeFrame);
        for (std::size_t device = 0; device < recordings_.size(); ++device) {
            result_.devices[recordings_[device]] =
                placedFrom(bundle_.devices[device], covariance.devices[device]);
            result_.clocks[recordings_[device]] = trueClockOf(device, covariance);
        }
        for (std::size_t k = 0; k < sounds_.size(); ++k) {
            result_.sources[sounds_[k]] = placedFrom<4>(bundle_.sources[k], covariance.sources[k]);
        }
        // Sounds that all come from one place, or from one line, fit any number of arrangements.
        if (std::ranges::any_of(result_.devices, [&](const auto& device) {
                return device && !(std::hypot(device->sigma[0], device->sigma[1]) < size_ / 10);
            })) {
            std::ranges::fill(result_.devices, std::nullopt);
            std::ranges::fill(result_.sources, std::nullopt);
            std::ranges::fill(result_.clocks, TrueClock{});
            result_.refusal =
                tr("The sounds come from too few different places to fix the devices.");
        }
    }

    const Clocks& clocks_;
    const Scene& scene_;
    std::vector<std::size_t> recordings_;  ///< of the bundle's devices
    std::vector<std::size_t> sounds_;      ///< of its sources
    Bundle bundle_;
    Eigen::Vector3d centre_ = Eigen::Vector3d::Zero();
    double size_ = 1;  ///< of the scene, in metres
    Located result_;
};

}  // namespace

std::vector<Position> Placed::ellipse() const {
    // The Cholesky factor of the covariance maps a circle onto the ellipse.
    const double shear = sigma[0] > 0 ? covarianceXy / sigma[0] : 0;
    const double rest = std::sqrt(std::max(0.0, (sigma[1] * sigma[1]) - (shear * shear)));
    constexpr int corners = 48;
    std::vector<Position> outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        const double x = std::sqrt(ellipseChiSquare) * std::cos(angle);
        const double y = std::sqrt(ellipseChiSquare) * std::sin(angle);
        outline.push_back(
            {position[0] + (sigma[0] * x), position[1] + (shear * x) + (rest * y), position[2]});
    }
    return outline;
}

Located locate(const std::vector<Delays>& sounds, const Clocks& clocks, std::size_t root,
               const Scene& scene, const Progress& progress) {
    return Locator(sounds, clocks, root, scene).run(progress);
}

Scene withLocated(Scene scene, const Located& located) {
    const auto adopt = [&](Positions& positions, const std::vector<std::optional<Placed>>& placed) {
        constexpr double safeSigmas = 4;
        // In a free frame, the few given positions mean nothing beside the located ones.
        if (located.freeFrame && located.refusal.empty()) {
            positions.clear();
        }
        positions.resize(placed.size());
        for (std::size_t i = 0; i < placed.size(); ++i) {
            if (placed[i] && safeSigmas * placed[i]->error() < scene.positionError) {
                positions[i] = placed[i]->position;
            }
        }
    };
    adopt(scene.devices, located.devices);
    adopt(scene.sources, located.sources);
    return scene;
}

}  // namespace tactus::sound
